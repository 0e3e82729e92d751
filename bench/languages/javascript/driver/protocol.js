// The worker's side of bench/worker/protocol.h.
"use strict";

const { existsSync, readSync, writeSync } = require("fs");
const { CONVERTS, convert } = require("./conversion.js");

const [REQUESTS, REPLIES, WORD, RAGGED] = [3, 4, 8, -1];
const OP = { LOAD: 1, CALL: 2, TIME: 3, MEMORY: 4, COUNT: 5, TRACE: 7 };
const REPLY = { OK: 0, NO_VALUE: 1, CRASH: 2 };
const CAUSE = { EXCEPTION: 1, ASSERTION: 2, STACK: 3, MEMORY: 4, PACKAGE: 6, WIDE_NUMBER: 7 };
const BASE = { BOOL: 0, INT: 1, LONG: 2, DOUBLE: 3, STRING: 4, NONE: 5 };
const ITEMS_AT_ONCE = 8192;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @typedef {{copiers: (() => unknown)[], lastAnswer?: unknown}} Case */

/** @param {number} length */
function read(length) {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    const got = readSync(REQUESTS, bytes, done, length - done, null);
    if (got === 0) process.exit(0);
    done += got;
  }
  return bytes.buffer;
}

/** @param {ArrayBufferLike} bytes */
function toWords(bytes) {
  return Array.from(new BigInt64Array(bytes), Number);
}

/** @param {number} count */
function readWords(count) {
  return toWords(read(WORD * count));
}

/**
 * A packed array of small integers, as an array literal is; one with holes would be slower to use.
 * @param {Int32Array | Float64Array} items
 */
function toArray(items) {
  /** @type {number[]} */
  const array = [];
  for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) {
    Reflect.apply(array.push, array, items.subarray(start, start + ITEMS_AT_ONCE));
  }
  return array;
}

/** @typedef {(length: number) => ArrayBufferLike} Take gives the next bytes of a case */

/**
 * @param {Take} take
 * @param {number} base
 * @param {number} count
 * @returns {() => unknown[]} makes a copy of the items
 */
function readItems(take, base, count) {
  if (base === BASE.STRING) {
    // Made anew for each call, since a string remembers its hash.
    const texts = Array.from(new Int32Array(take(4 * count)), take);
    return () => texts.map((text) => decoder.decode(text));
  }
  const items = base === BASE.BOOL ? Array.from(new Uint8Array(take(count)), Boolean)
    : base === BASE.INT ? toArray(new Int32Array(take(4 * count)))
      : base === BASE.LONG ? toWords(take(WORD * count))
        : toArray(new Float64Array(take(WORD * count)));
  return () => items.slice();
}

/**
 * @param {Take} take
 * @returns {() => unknown} makes a copy of the argument
 */
function readArgument(take) {
  const [base, rank] = toWords(take(2 * WORD));
  if (rank === 0) {
    const copy = readItems(take, base < BASE.LONG ? BASE.LONG : base, 1);
    return () => (base === BASE.BOOL ? Boolean(copy()[0]) : copy()[0]);
  }
  const [rows, length] = toWords(take(2 * WORD));
  if (rank === 1) return readItems(take, base, length);
  const lengths = length === RAGGED ? toWords(take(WORD * rows)) : new Array(rows).fill(length);
  const copy = readItems(take, base, lengths.reduce((sum, each) => sum + each, 0));
  return () => {
    const items = copy();
    let end = 0;
    return Array.from(lengths, (each) => items.slice(end, (end += each)));
  };
}

/** @returns {Case} */
function readCase() {
  const bytes = read(readWords(1)[0]);
  let end = 0;
  /** @type {Take} */
  const take = (length) => bytes.slice(end, (end += length));
  const count = toWords(take(3 * WORD))[2]; // the answer's lengths are for C
  return { copiers: Array.from({ length: count }, () => readArgument(take)) };
}

/** @param {Case} source */
function copyCase(source) {
  const values = source.copiers.map((copy) => copy());
  return CONVERTS ? convert(values) : values;
}

/** @param {(number | bigint)[]} numbers */
function words(numbers) {
  return new Uint8Array(BigInt64Array.from(numbers.map(BigInt)).buffer);
}

/** @typedef {{status: number, cause?: number, amount?: bigint, body?: Uint8Array}} Reply */

/** @param {Reply} reply */
function send({ status, cause = 0, amount = 0n, body = new Uint8Array() }) {
  let rest = Buffer.concat([words([status, cause, amount, body.length]), body]);
  while (rest.length > 0) rest = rest.subarray(writeSync(REPLIES, rest));
}

const ownProcess = process; // a solution may use the name for an implicit global

/** Calls access(), at which callgrind writes its counts. */
function endCount() {
  existsSync("/");
}

/** Calls getppid(), at which callgrind drops what it has counted so far. */
function beginCount() {
  return ownProcess.ppid;
}

module.exports = {
  BASE, CAUSE, OP, RAGGED, REPLY, beginCount, copyCase, endCount, readCase, readWords, send, words,
};
