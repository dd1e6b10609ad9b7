// Lists the features that a style sheet uses: properties, keywords, functions, units, selectors
// and at-rules.

import type { Identifier } from "@mdn/browser-compat-data";
import { type CssNode, parse, walk } from "css-tree";
import { childrenOf, lookUp, MDN, type Use } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;

/** MDN files these units in groups. Any other unit is filed under its own name. */
const UNIT_GROUPS: [RegExp, string][] = [
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** Finds a function among MDN's types, where it may be nested, as `color-mix` is in `color`. */
function findFunction(name: string, within: Identifier | undefined): Identifier[] {
  const nested = childrenOf(within).flatMap(([, child]) => findFunction(name, child));
  return [...lookUp(within, name), ...nested];
}

/**
 * Returns the feature that a CSS node uses, if any. `property` names the enclosing declaration, and
 * `isInRule` says whether the node is inside another rule.
 */
function useOf(node: CssNode, property: string, isInRule: boolean): Use | undefined {
  switch (node.type) {
    case "Declaration":
      return { name: node.property, meanings: lookUp(properties, node.property) };
    case "Identifier":
      return {
        name: `${property}: ${node.name}`,
        meanings: lookUp(properties, property, node.name),
      };
    case "Function":
      return { name: `${node.name}()`, meanings: findFunction(node.name, types) };
    case "Dimension": {
      const group = UNIT_GROUPS.find(([pattern]) => pattern.test(node.unit))?.[1];
      return { name: node.unit, meanings: lookUp(types, "length", group ?? node.unit) };
    }
    case "PseudoClassSelector":
      return { name: `:${node.name}`, meanings: lookUp(selectors, node.name) };
    case "PseudoElementSelector":
      return { name: `::${node.name}`, meanings: lookUp(selectors, node.name) };
    case "Atrule":
      return { name: `@${node.name}`, meanings: lookUp(atRules, node.name) };
    case "Feature":
      return { name: `@media (${node.name})`, meanings: lookUp(atRules, "media", node.name) };
    case "FeatureRange":
      return { name: "@media (a < b)", meanings: lookUp(atRules, "media", "range_syntax") };
    case "Rule":
      return isInRule ? { name: "nesting", meanings: lookUp(selectors, "nesting") } : undefined;
    default:
      return undefined;
  }
}

export function usesInStyles(css: string): Use[] {
  const uses: Use[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const use = useOf(node, this.declaration?.property ?? "", this.rule !== null);
    // A name with a vendor's prefix is meant for one engine, and the others ignore it.
    if (use && !/^:*-(webkit|moz)-/.test(use.name)) uses.push(use);
  });
  return uses;
}
