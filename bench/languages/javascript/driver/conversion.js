// Nodes and the calls of a class, from and to flat values (bench/languages/conversion.h).
"use strict";

const { readFileSync } = require("fs");
const { join } = require("path");
const { CONVERSION, NodeWalk, adoptClasses, kindOf, makeNodes } = require("./nodes.js");

const [LINKS, form, , ...lines] = CONVERSION;
const ANSWERS_JSON = form !== "0";
const METHODS = lines.map((line) => line.split(" "));
const CONVERTS = /[^-]/.test(LINKS) || METHODS.length > 0;
const CASTS = readFileSync(join(__dirname, "casts"), "utf8");
// The list of all results is no memory of the class.
const KEEPS_RESULTS = process.env.ORDO_PROFILE !== "space";

/** @type {WeakMap<unknown[], unknown[]>} the nodes that were made for a call's arguments */
const GIVEN = new WeakMap();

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
 * The class may change an array that it has returned, and its rows.
 * @param {unknown} result
 * @returns {unknown}
 */
function copyOf(result) {
  if (!Array.isArray(result)) return result;
  return Array.isArray(result[0]) ? result.map(copyOf) : result.slice();
}

/**
 * Takes the file's own classes of nodes, and gives what to call for the function or class.
 * @param {any} loaded
 * @param {unknown[]} own
 * @returns {(...values: any[]) => unknown}
 */
function adopt(loaded, own) {
  adoptClasses(own);
  if (METHODS.length === 0) return loaded;
  return (fixed, order, passed) => {
    const instance = new loaded(...fixed);
    const methods = METHODS.map(([name]) => instance[name]);
    /** @type {unknown[]} */
    const results = [null];
    for (let call = 0; call < order.length; call++) {
      const method = order[call];
      const result = cast(methods[method].apply(instance, passed[call]), method + 1);
      if (KEEPS_RESULTS) results.push(copyOf(result));
    }
    return results;
  };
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

/** @param {any[]} values */
function convert(values) {
  const made = [null];
  const fixed = Array.from(LINKS, (link, index) =>
    link === "-" ? values[index] : makeNodes(link, values[index], made));
  GIVEN.set(fixed, made);
  const [order, ...columns] = values.slice(fixed.length);
  return METHODS.length > 0 ? [fixed, order, spreadCalls(order, columns)] : fixed;
}

/**
 * @param {unknown} answer
 * @param {unknown[]} passed
 * @param {() => never} refuse
 */
function answerJson(answer, passed, refuse) {
  const walk = new NodeWalk();
  /**
   * @param {any} value
   * @param {number} depth
   * @returns {string}
   */
  function jsonOf(value, depth) {
    if (value === null || value === undefined) return "@0";
    if (typeof value === "string") return JSON.stringify(value);
    if (["boolean", "bigint"].includes(typeof value) || Number.isFinite(value)) return `${value}`;
    if (typeof value !== "object" || depth > 3) return refuse();
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return `[${Array.from(/** @type {any} */ (value), (item) => jsonOf(item, depth + 1))}]`;
    }
    return kindOf(value) === undefined ? refuse() : `@${walk.lineOf(value)}`;
  }
  return jsonOf(answer, 0) + walk.text(GIVEN.get(passed) || [], refuse);
}

module.exports = { ANSWERS_JSON, CONVERTS, adopt, answerJson, cast, convert };
