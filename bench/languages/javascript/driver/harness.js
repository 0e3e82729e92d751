// Tells a solution from the test calls, prints and reading of input around it, in a syntax tree.
"use strict";

const CALL = require("./call.json");

const OUTSIDE_PROPERTIES = [CALL.name, "stdin", "argv", "exit", "readFileSync", "createInterface"];
const OUTSIDE_NAMES = [CALL.name, "prompt", "readFileSync", "createInterface"];

/**
 * The node and all below it that can name a variable.
 * @param {SyntaxNode} root
 */
function walk(root) {
  const nodes = [root];
  for (const node of nodes) {
    for (const [key, value] of Object.entries(node)) {
      if ((key === "key" || key === "property") && !node.computed) continue;
      for (const child of Array.isArray(value) ? value : [value]) {
        if (child && typeof child.type === "string") nodes.push(child);
      }
    }
  }
  return nodes;
}

/**
 * The body of a function. Node must run with --expose-internals.
 * @param {string} source
 */
function parse(source) {
  return require("internal/deps/acorn/acorn/dist/acorn").parse(source, {
    ecmaVersion: "latest", allowReturnOutsideFunction: true, preserveParens: true, locations: true,
  });
}

/** @typedef {{at: number, text: string, order: number}} Insertion */

/**
 * @param {string} source
 * @param {Insertion[]} insertions those at one place go by their order
 */
function withInsertions(source, insertions) {
  insertions.sort((a, b) => b.at - a.at || b.order - a.order);
  return insertions.reduce((all, { at, text }) => all.slice(0, at) + text + all.slice(at), source);
}

/** @param {SyntaxNode} root */
function namesIn(root) {
  return walk(root).flatMap((node) => (node.type === "Identifier" ? [String(node.name)] : []));
}

/** @param {SyntaxNode} root */
function declaredIn(root) {
  return walk(root).flatMap((node) => [node.id, ...(node.params || [])]).filter(Boolean)
    .flatMap(namesIn);
}

/** @param {SyntaxNode} root */
function assignedIn(root) {
  return walk(root).filter((node) => node.type === "AssignmentExpression")
    .map((node) => node.left).filter((target) => target.type !== "MemberExpression")
    .flatMap(namesIn);
}

/** @param {SyntaxNode | null} node */
function isFunction(node) {
  return node !== null && /Function|Class/.test(node.type);
}

/**
 * `solution = ...`, `solution.cache = ...` and the module's exports.
 * @param {SyntaxNode} statement
 */
function setsUpSolution(statement) {
  const { expression } = statement;
  if (statement.type !== "ExpressionStatement" || expression.type !== "AssignmentExpression") {
    return false;
  }
  const [owner] = namesIn(expression.left);
  return [CALL.name, "module", "exports"].includes(owner) || isFunction(expression.right);
}

/** @param {SyntaxNode} statement */
function onlyPrints(statement) {
  const { callee } = statement.expression || { callee: undefined };
  return Boolean(callee && callee.object && callee.object.name === "console");
}

class Harness {
  /** @param {SyntaxNode[]} statements all at the top level */
  constructor(statements) {
    this.names = new Set(OUTSIDE_NAMES);
    const functions = statements.flatMap((node) => node.declarations || [node])
      .filter((node) => node.id && isFunction(node.init === undefined ? node : node.init));
    for (let size = 0; size < this.names.size; ) {
      size = this.names.size;
      for (const node of functions) if (this.touches(node)) this.names.add(node.id.name);
    }
    this.functionNames = new Set([CALL.name, ...functions.map((node) => node.id.name)]);
  }

  /** @param {SyntaxNode} root */
  touches(root) {
    const nodes = walk(root);
    const declared = new Set(declaredIn(root));
    const members = nodes.filter((node) => node.type === "MemberExpression");
    const owners = new Set(members.map((node) => node.object));
    /** @param {SyntaxNode} node */
    const isUse = (node) => node.type === "Identifier" && this.names.has(node.name) &&
      !declared.has(node.name) && !(node.name === CALL.name && owners.has(node));
    return nodes.some((node) => isUse(node) || node.type === "MetaProperty") ||
      members.some((node) => !node.computed && OUTSIDE_PROPERTIES.includes(node.property.name));
  }

  /**
   * Whether a statement, or one variable of a declaration, is to be left out. Ask in their order.
   * @param {SyntaxNode} node
   */
  claims(node) {
    const isVariable = node.type === "VariableDeclarator";
    if (isFunction(isVariable ? node.init : node) || setsUpSolution(node)) return false;
    if (isVariable && node.id.name === CALL.name) return false;
    if (!this.touches(node)) return onlyPrints(node);
    for (const name of isVariable ? namesIn(node.id) : assignedIn(node)) this.names.add(name);
    // `const firstTry = solution` calls nothing, and a later `solution` may need it.
    const isAlias = isVariable && node.init !== null && this.functionNames.has(node.init.name);
    if (isAlias) this.functionNames.add(node.id.name);
    return !isAlias;
  }
}

module.exports = { Harness, parse, walk, withInsertions };
