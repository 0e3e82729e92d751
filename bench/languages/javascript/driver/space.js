// The most that a call keeps alive, and how deep it recurses. Garbage must not count, so this
// collects: whenever all that the call has allocated has quadrupled, and at its end.
"use strict";

const { getHeapStatistics } = require("v8");
const { parse, walk, withInsertions } = require("./harness.js");

const METER = "__ordoSpace";
const FIRST_COLLECTION_BYTES = 16384;
// Reading the heap's size is slow, so it is done ever less often.
const LONGEST_STRIDE = 256;
const GARBAGE_OF_A_STEP = 1024;
// A program may leave its outermost function any number of times.
const FREE_COLLECTIONS = 4;
const collect = gc;

function inUse() {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  return heap + buffers;
}

/**
 * What goes before and after the body of a function or a loop.
 * @param {SyntaxNode} node
 */
function bracketsOf(node) {
  if (/^(For|While|DoWhile)/.test(node.type)) return [`{${METER}.step();`, "}"];
  // A function that is set aside halfway is on no stack.
  if (!/Function/.test(node.type) || node.generator || node.async) return undefined;
  const [enter, leave] = [`{${METER}.enter();try{`, `}finally{${METER}.leave()}}`];
  return node.expression ? [`${enter}return(`, `)${leave}`] : [enter, leave];
}

class SpaceMeter {
  constructor() {
    this.isOn = false;
    this.before = this.used = this.peak = this.largestStep = 0;
    this.allocated = this.allocatedWhenCollected = 0;
    this.depth = this.deepest = this.steps = this.stride = this.freeCollections = 0;
    Object.defineProperty(globalThis, METER, { value: this });
  }

  /** @param {string} source */
  instrument(source) {
    const tree = parse(source);
    const insertions = walk(tree).flatMap((node, order) => {
      const brackets = bracketsOf(node);
      if (!brackets) return [];
      return [{ at: node.body.start, text: brackets[0], order },
              { at: node.body.end, text: brackets[1], order: -order }];
    });
    // A program's variables are gone once its last statement has run.
    const last = tree.body[tree.body.length - 1];
    const end = last && last.type === "ReturnStatement" ? last.start : source.length;
    insertions.push({ at: end, text: `\n;${METER}.step(true);`, order: Infinity });
    return withInsertions(source, insertions);
  }

  enter() {
    this.deepest = Math.max(this.deepest, ++this.depth);
  }

  leave() {
    this.step(--this.depth === 0);
  }

  step(isLast = false) {
    if (!this.isOn || (++this.steps < this.stride && !isLast)) return;
    const now = inUse();
    const added = Math.max(now - this.used, 0);
    this.used = now;
    this.allocated += added;
    this.largestStep = Math.max(this.largestStep, added - this.steps * GARBAGE_OF_A_STEP);
    this.steps = 0;
    this.stride = Math.min(this.stride + 1, LONGEST_STRIDE);
    const isFree = isLast && this.freeCollections-- > 0;
    const due = Math.max((isLast ? 1.25 : 4) * this.allocatedWhenCollected, FIRST_COLLECTION_BYTES);
    if (this.allocated <= due && !isFree) return;
    collect();
    this.used = inUse();
    this.peak = Math.max(this.peak, this.used - this.before);
    this.allocatedWhenCollected = this.allocated;
  }

  start() {
    this.peak = this.largestStep = this.allocated = this.allocatedWhenCollected = 0;
    this.depth = this.deepest = this.steps = this.stride = 0;
    this.freeCollections = FREE_COLLECTIONS;
    collect();
    collect(); // the first leaves buffers to be freed by the next
    this.before = this.used = inUse();
    this.isOn = true;
  }

  /** @returns {[string, number][]} */
  stop() {
    this.isOn = false;
    const atMost = Math.max(this.peak, this.largestStep);
    return [["bytes", this.peak], ["bytes_at_most", atMost], ["depth", this.deepest]];
  }
}

module.exports = { SpaceMeter };
