// Nodes and the calls of a class, from and to flat values (bench/languages/conversion.h).
"use strict";

const { readFileSync } = require("fs");
const { join } = require("path");

const FORM = { FLAT: 0, NODES: 1, ONE_NODE: 2, RESULTS: 3 };
const MAX_NODES = 10000000;
const [LINKS, form, ...lines] = readFileSync(join(__dirname, "conversion"), "utf8").split("\n");
const ANSWERS_JSON = Number(form) !== FORM.FLAT;
const METHODS = lines.map((line) => line.split(" "));
const CONVERTS = /[^-]/.test(LINKS) || METHODS.length > 0;
const CASTS = readFileSync(join(__dirname, "casts"), "utf8");
// The list of all results is no memory of the class.
const KEEPS_RESULTS = process.env.ORDO_PROFILE !== "space";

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
  /** @param {Node[]} children */
  constructor(val = 0, children = []) {
    this.val = val;
    this.children = children;
  }
}

/** @type {any[]} */
let classes = [ListNode, TreeNode];

function supplyClasses() {
  Object.assign(globalThis, { ListNode, TreeNode }, LINKS.includes("C") && { Node, _Node: Node });
}

/**
 * As the judge takes an object for true, and digits for their number.
 * @param {unknown} answer
 * @param {number} callee 0 for the function, and from 1 a method
 */
function cast(answer, callee) {
  if (CASTS[callee] === "B" && answer) return true;
  if (CASTS[callee] !== "N" || typeof answer !== "string") return answer;
  return /^-?\d+(\.\d+)?$/.test(answer) ? Number(answer) : answer;
}

/**
 * Takes the file's own classes of nodes, and gives what to call for the function or class.
 * @param {any} loaded
 * @param {unknown[]} own
 * @returns {(...values: any[]) => unknown}
 */
function adopt(loaded, own) {
  classes = classes.map((each, index) => own[index] || each);
  if (METHODS.length === 0) return loaded;
  return (fixed, order, passed) => {
    const instance = new loaded(...fixed);
    const methods = METHODS.map(([name]) => instance[name]);
    /** @type {unknown[]} */
    const results = [null];
    for (let call = 0; call < order.length; call++) {
      const method = order[call];
      const result = cast(methods[method].apply(instance, passed[call]), method + 1);
      // An array may change later.
      if (KEEPS_RESULTS) results.push(Array.isArray(result) ? result.slice() : result);
    }
    return results;
  };
}

/** @param {number[]} values */
function linkList(values) {
  const Link = classes[0];
  const start = { next: null };
  let last = start;
  for (let at = 0; at < values.length; at++) last = last.next = new Link(values[at]);
  last.next = null;
  return start.next;
}

/**
 * @param {number[]} links
 * @returns {any[]} all its nodes, from the root
 */
function linkTree(links) {
  const nodes = [];
  const Fork = classes[1];
  for (let at = 0; at < links.length; at += 3) nodes.push(new Fork(links[at]));
  // No array is taken apart here, since that is very slow under callgrind.
  for (let at = 0; at < links.length; at += 3) {
    const node = nodes[at / 3];
    node.left = links[at + 1] > 0 ? nodes[links[at + 1]] : null;
    node.right = links[at + 2] > 0 ? nodes[links[at + 2]] : null;
  }
  return nodes;
}

/** @param {number[]} links */
function linkChildren(links) {
  /** @type {any[]} */
  const nodes = [];
  for (let at = 0; at < links.length; at += 2) nodes.push(new Node(links[at]));
  let first = 1;
  nodes.forEach((node, at) => (node.children = nodes.slice(first, (first += links[2 * at + 1]))));
  return nodes[0] || null;
}

/**
 * @param {number[]} order
 * @param {unknown[][]} columns
 */
function spreadCalls(order, columns) {
  const own = METHODS.map(([, count]) => columns.splice(0, Number(count)));
  const made = METHODS.map(() => 0);
  return order.map((method) => {
    const row = made[method]++;
    return own[method].map((column) => column[row]);
  });
}

/**
 * @param {any[]} values
 * @param {number[]} ranks
 */
function convert(values, ranks) {
  /** @type {any[]} */
  let tree = [];
  const fixed = Array.from(LINKS, (link, index) => {
    const value = values[index];
    if (link === "L") return ranks[index] === 1 ? linkList(value) : value.map(linkList);
    if (link === "C") return linkChildren(value);
    if (link === "N") return tree.find((node) => node.val === value) || null;
    return link === "T" ? (tree = linkTree(value))[0] || null : value;
  });
  const [order, ...columns] = values.slice(fixed.length);
  return METHODS.length > 0 ? [fixed, order, spreadCalls(order, columns)] : fixed;
}

/** @param {any} node */
function childrenOf(node) {
  return "left" in node ? [node.left, node.right] : [node.next];
}

/**
 * A path that never ends comes back to the node that it had at some power of two.
 * @param {unknown} root
 */
function hasCycle(root) {
  /** @type {any[]} */
  const waiting = [[root, null, 1]];
  for (let seen = 0; waiting.length > 0; seen++) {
    const [node, earlier, depth] = waiting.pop();
    if (node === earlier || seen === MAX_NODES) return true;
    for (const child of childrenOf(node)) {
      if (child) waiting.push([child, depth & (depth - 1) ? earlier : node, depth + 1]);
    }
  }
  return false;
}

/** @param {any} root */
function levelsOf(root) {
  const nodes = [root];
  for (const node of nodes) if (node) nodes.push(...childrenOf(node));
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

/**
 * @param {unknown} answer
 * @param {(shown?: string) => never} refuse
 */
function answerJson(answer, refuse) {
  /**
   * @param {any} value
   * @param {number} depth
   * @returns {string}
   */
  function jsonOf(value, depth) {
    if (value === null || value === undefined) return Number(form) === FORM.NODES ? "[]" : "null";
    if (typeof value === "string") return JSON.stringify(value);
    if (["boolean", "bigint"].includes(typeof value) || Number.isFinite(value)) return `${value}`;
    if (typeof value !== "object" || depth > 3) return refuse();
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return `[${Array.from(/** @type {any} */ (value), (item) => jsonOf(item, depth + 1))}]`;
    }
    if (!("val" in value)) return refuse();
    if (Number(form) === FORM.ONE_NODE) return jsonOf(value.val, depth + 1);
    return hasCycle(value) ? refuse("nodes in a cycle") : JSON.stringify(levelsOf(value));
  }
  return jsonOf(answer, 0);
}

module.exports = { ANSWERS_JSON, CONVERTS, adopt, answerJson, cast, convert, supplyClasses };
