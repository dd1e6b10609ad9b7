// Lists the built-in objects, functions and members that a bundled script uses.
//
// A bundle has no types, so `x.toSorted` is taken to mean any built-in member of that name, unless
// the site's own code defines one. This misses a new member that shares its name with an old one,
// and new options of old functions. Syntax needs no check, since Vite lowers it to its target.

import type { Identifier } from "@mdn/browser-compat-data";
import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";
import { childrenOf, lookUp, MDN, type Use } from "./support.ts";

const GLOBAL_OBJECTS = ["window", "self", "globalThis"];

/** MDN's names for the interfaces of the global variables that are not classes. */
const INTERFACES: Record<string, string> = { navigator: "Navigator", document: "Document" };

const { api } = MDN;
const builtins = MDN.javascript.builtins as Identifier;

/** Every member of a built-in object, by its name. */
const MEMBERS = new Map<string, Identifier[]>();
for (const [, owner] of [api, builtins, builtins.Intl].flatMap(childrenOf)) {
  for (const [name, member] of childrenOf(owner)) {
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
  }
}

function findGlobal(name: string): Identifier[] {
  const inWindow = lookUp(api, "Window", name);
  return [...lookUp(builtins, name), ...lookUp(api, name), ...inWindow];
}

/** Finds a member of a known global, such as `Promise.withResolvers` or `navigator.share`. */
function findMemberOf(owner: string, name: string): Identifier[] {
  if (GLOBAL_OBJECTS.includes(owner)) return findGlobal(name);
  return [
    ...lookUp(builtins, owner, name),
    ...lookUp(api, owner, `${name}_static`),
    ...lookUp(api, INTERFACES[owner] ?? owner, name),
  ];
}

/** Returns the name of the member that a node defines, if it defines one. */
function definedBy(node: AnyNode): string | undefined {
  const isDefinition =
    node.type === "Property" ||
    node.type === "MethodDefinition" ||
    node.type === "PropertyDefinition";
  return isDefinition && node.key.type === "Identifier" ? node.key.name : undefined;
}

function useOf(node: AnyNode, ownMembers: Set<string | undefined>): Use | undefined {
  // The minifier gives local variables short names, so a longer name is a global.
  if (node.type === "Identifier" && node.name.length > 2) {
    return { name: node.name, meanings: findGlobal(node.name) };
  }
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  if (node.property.type !== "Identifier") return undefined;

  const { name } = node.property;
  const owner = node.object.type === "Identifier" ? node.object.name : "";
  const meanings = findMemberOf(owner, name);
  if (meanings.length > 0) {
    return { name: GLOBAL_OBJECTS.includes(owner) ? name : `${owner}.${name}`, meanings };
  }
  return ownMembers.has(name) ? undefined : { name: `.${name}`, meanings: MEMBERS.get(name) ?? [] };
}

/** Takes all of a site's scripts together, since one may use the members that another defines. */
export function usesInScripts(scripts: string[]): Use[] {
  const nodes: AnyNode[] = [];
  for (const script of scripts) {
    const program = parse(script, { ecmaVersion: "latest", sourceType: "module" });
    full(program, (node) => nodes.push(node));
  }
  const ownMembers = new Set(nodes.map(definedBy));
  return nodes.flatMap((node) => useOf(node, ownMembers) ?? []);
}
