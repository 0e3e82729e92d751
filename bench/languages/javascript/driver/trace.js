// Counts the runs of each statement and branch for OP_TRACE (bench/worker/protocol.h). The engine's
// own coverage could not stop a call after so many steps.
"use strict";

const { parse, walk, withInsertions } = require("./harness.js");
const { REPLY } = require("./protocol.js");

const STEP = "__ordoStep";
const END = { RETURNED: 0, STOPPED: 1, FAILED: 2 };
const LINE_BITS = 16;
const SORTING = 0x40000000;
const OUT_OF_STEPS = Symbol("out of steps");

/**
 * The parts of a node that get a counter, each with what goes around the call and the part.
 * @param {SyntaxNode} node
 * @returns {[SyntaxNode | null, string][]}
 */
function countedParts(node) {
  const { type } = node;
  if (/^(Program|BlockStatement|SwitchCase)$/.test(type)) {
    return (node.body || node.consequent)
      .filter((/** @type {SyntaxNode} */ each) => !each.directive && !/^Function/.test(each.type))
      .map((/** @type {SyntaxNode} */ each) => [each, ";"]);
  }
  if (/^(For|While|DoWhile)/.test(type)) return [[node.body, "{;}"]];
  if (type === "IfStatement") return [[node.consequent, "{;}"], [node.alternate, "{;}"]];
  if (type === "ConditionalExpression") return [[node.consequent, "(,)"], [node.alternate, "(,)"]];
  if (type === "LogicalExpression") return [[node.right, "(,)"]];
  return type === "ArrowFunctionExpression" && node.expression ? [[node.body, "(,)"]] : [];
}

class Tracer {
  constructor() {
    /** @type {number[]} */
    this.keys = [0];
    this.runs = new Uint32Array();
    this.sortRuns = new Uint32Array(); // by the counter that ran last
    this.last = 0;
    this.stepsLeft = 0;
    const step = (/** @type {number} */ counter) => {
      if (--this.stepsLeft < 0) throw OUT_OF_STEPS;
      this.runs[counter]++;
      this.last = counter;
    };
    Object.defineProperty(globalThis, STEP, { value: step });
    this.countSorts(Array.prototype);
    this.countSorts(Object.getPrototypeOf(Int32Array.prototype));
  }

  /** @param {{sort: Function}} prototype */
  countSorts(prototype) {
    const tracer = this;
    const { sort } = prototype;
    /** @this {unknown[]} @param {unknown} order */
    prototype.sort = function (order) {
      if (this.length > 1) tracer.sortRuns[tracer.last] += this.length * Math.log2(this.length);
      return sort.call(this, order);
    };
  }

  /** @param {string} source */
  instrument(source) {
    const parts = walk(parse(source)).flatMap(countedParts);
    const insertions = parts.flatMap(([part, form], order) => {
      if (!part) return [];
      const counter = this.keys.push(part.loc.start.line + (this.keys.length << LINE_BITS)) - 1;
      const [open, between, close] = form.length > 1 ? form : ["", form, ""];
      return [{ at: part.start, text: `${open}${STEP}(${counter})${between}`, order: order + 1 },
              { at: part.end, text: close, order: -order - 1 }];
    });
    this.runs = new Uint32Array(this.keys.length);
    this.sortRuns = new Uint32Array(this.keys.length);
    return withInsertions(source, insertions);
  }

  /** @param {number} mostSteps */
  start(mostSteps) {
    this.runs.fill(0);
    this.sortRuns.fill(0);
    this.stepsLeft = mostSteps;
  }

  /** @param {boolean} hasFailed */
  finish(hasFailed) {
    const trace = [this.stepsLeft < 0 ? END.STOPPED : hasFailed ? END.FAILED : END.RETURNED, 0];
    this.runs.forEach((runs, counter) => runs > 0 && trace.push(this.keys[counter], runs));
    this.sortRuns.forEach((runs, at) => runs > 0 && trace.push(SORTING | this.keys[at], runs));
    trace[1] = trace.length / 2 - 1;
    return trace;
  }

  /**
   * @param {number} mostSteps
   * @param {() => unknown} call
   */
  run(mostSteps, call) {
    this.start(mostSteps);
    try {
      call();
    } catch {
      return this.finish(true);
    }
    return this.finish(false);
  }

  /** @param {number[][]} traces none asks for all the counters */
  reply(traces) {
    const all = () => [END.RETURNED, this.keys.length, ...this.keys.flatMap((key) => [key, 0])];
    const words = Uint32Array.from(traces.length > 0 ? traces.flat() : all());
    return { status: REPLY.OK, amount: BigInt(traces.length), body: new Uint8Array(words.buffer) };
  }
}

module.exports = { Tracer };
