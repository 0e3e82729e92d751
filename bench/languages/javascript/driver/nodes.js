// Makes the nodes of problems/node_graph.h, and lists those of problems/node_answer.h.
"use strict";

const { readFileSync } = require("fs");
const { join } = require("path");

const CONVERSION = readFileSync(join(__dirname, "conversion"), "utf8").split("\n");
// By NodeKind.
const LINKS = [["next"], ["left", "right"], CONVERSION[2].split(" ").filter(Boolean)];

class ListNode {
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class Node {
  /** @param {unknown[]} links */
  constructor(val = 0, ...links) {
    this.val = val;
    for (let at = 0; at < LINKS[2].length; at++) {
      const name = LINKS[2][at];
      /** @type {any} */ (this)[name] = links[at] || (name === "children" ? [] : null);
    }
  }
}

/** @type {any[]} */
let classes = [ListNode, TreeNode, Node];

function supplyClasses() {
  Object.assign(globalThis, { ListNode, TreeNode }, LINKS[2].length > 0 && { Node, _Node: Node });
}

/** @param {unknown[]} own the file's classes, by NodeKind, where it has them */
function adoptClasses(own) {
  classes = classes.map((each, index) => own[index] || each);
}

/**
 * No array is taken apart here, since that is very slow under callgrind.
 * @param {string} letter
 * @param {number[]} ints
 * @param {any[]} made the nodes by their numbers
 */
function makeNodes(letter, ints, made) {
  const kind = "ltn".indexOf(letter.toLowerCase());
  const Made = classes[kind];
  const first = made.length;
  let at = 2 + ints[1];
  for (let left = ints[0]; left > 0; left--) made.push(new Made(ints[at++]));
  for (const name of LINKS[kind]) {
    for (let number = first, child = first + 1; number < made.length; number++) {
      const to = ints[at++];
      made[number][name] = name === "children" ? made.slice(child, (child += to)) : made[to];
    }
  }
  if (letter < "a") return made[ints[2]];
  return ints.slice(2, 2 + ints[1]).map((number) => made[number]);
}

/** @param {any} value */
function kindOf(value) {
  if (typeof value !== "object" || !("val" in value)) return undefined;
  return [2, 1, 0].find((kind) => LINKS[kind].length > 0 && LINKS[kind][0] in value) || 0;
}

class NodeWalk {
  constructor() {
    /** @type {Map<any, number>} */
    this.lines = new Map();
  }

  /** @param {unknown} node */
  lineOf(node) {
    if (node && !this.lines.has(node)) this.lines.set(node, this.lines.size + 1);
    return node ? this.lines.get(node) : 0;
  }

  /**
   * @param {unknown[]} given
   * @param {() => never} refuse
   */
  text(given, refuse) {
    const numbers = new Map(this.lines.size > 0 ? given.map((node, at) => [node, at]) : []);
    let text = "";
    for (const node of this.lines.keys()) {
      const kind = kindOf(node);
      if (kind === undefined) return refuse();
      const isNary = LINKS[kind][0] === "children";
      /** @type {unknown[]} */
      const links = isNary ? node.children || [] : LINKS[kind].map((name) => node[name]);
      text += `\n${numbers.get(node) || 0} ${kind}${isNary ? ` ${links.length}` : ""}`;
      for (const link of links) text += ` ${this.lineOf(link)}`;
      text += ` ${typeof node.val === "bigint" ? node.val : JSON.stringify(node.val) || "null"}`;
    }
    return text;
  }
}

module.exports = { CONVERSION, NodeWalk, adoptClasses, kindOf, makeNodes, supplyClasses };
