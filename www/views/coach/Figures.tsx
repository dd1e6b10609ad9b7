import type { VNode } from "preact";

interface Props {
  heads: string[];
  /** Each begins with its name. */
  rows: (string | number)[][];
  remark: string | undefined;
}

export function Figures({ heads, rows, remark }: Props): VNode {
  return (
    <div class="figures">
      <table>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {remark && <p class="remark">{remark}</p>}
    </div>
  );
}
