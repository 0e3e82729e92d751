// What a solution returned, as a value of bench/worker/protocol.h.
"use strict";

const { ANSWERS_JSON, answerJson, cast } = require("./conversion.js");
const { show } = require("./program.js");
const { BASE, RAGGED, words } = require("./protocol.js");

const LONG_LIMIT = 2 ** 63;

/** Shows what came back; or nothing, for a number of more than 64 bits. */
class NoValue extends Error {}

/**
 * @param {unknown} value
 * @returns {value is any[]}
 */
function isArray(value) {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {unknown} item */
function baseOf(item) {
  if (typeof item === "boolean") return BASE.BOOL;
  if (typeof item === "string") return BASE.STRING;
  if (typeof item === "bigint") {
    if (BigInt.asIntN(64, item) !== item) throw new NoValue();
    return BASE.LONG;
  }
  if (typeof item !== "number" || !Number.isFinite(item)) return BASE.NONE;
  if (item === (item | 0)) return BASE.INT;
  return Number.isInteger(item) && Math.abs(item) < LONG_LIMIT ? BASE.LONG : BASE.DOUBLE;
}

/**
 * @param {unknown[]} items
 * @param {unknown} value that holds them
 */
function commonBase(items, value) {
  let [least, most] = [BASE.NONE, BASE.BOOL];
  for (let index = 0; index < items.length; index++) {
    const base = baseOf(items[index]);
    least = Math.min(least, base);
    most = Math.max(most, base);
  }
  if (items.length === 0) return BASE.NONE;
  const areNumbers = least >= BASE.INT && most <= BASE.DOUBLE;
  if (most === BASE.NONE || (least !== most && !areNumbers)) throw new NoValue(show(value));
  return most;
}

/**
 * @param {any[]} items
 * @param {number} base
 * @returns {Uint8Array}
 */
function encodeItems(items, base) {
  if (base === BASE.LONG) return words(items);
  if (base === BASE.INT) return new Uint8Array(new Int32Array(items).buffer);
  if (base === BASE.DOUBLE) return new Uint8Array(Float64Array.from(items, Number).buffer);
  if (base !== BASE.STRING) return new Uint8Array(items);
  const texts = items.map((item) => Buffer.from(item));
  return Buffer.concat([encodeItems(texts.map((text) => text.length), BASE.INT), ...texts]);
}

/**
 * @param {unknown} answer
 * @param {unknown[]} passed
 */
function encode(answer, passed) {
  const value = !ANSWERS_JSON ? cast(answer, 0) : answerJson(answer, passed, () => {
    throw new NoValue(show(answer));
  });
  if (!isArray(value)) {
    const base = commonBase([value], value);
    const itemBase = base < BASE.LONG ? BASE.LONG : base;
    return Buffer.concat([words([base, 0]), encodeItems([value], itemBase)]);
  }
  const parts = Array.from(value);
  const isTable = parts.length > 0 && parts.every(isArray);
  const items = isTable ? parts.flatMap((row) => Array.from(row)) : parts;
  const base = commonBase(items, value);
  const shape = isTable ? [2, parts.length, RAGGED].concat(parts.map((row) => row.length))
    : [1, 1, items.length];
  return Buffer.concat([words([base]), words(shape), encodeItems(items, base)]);
}

/**
 * Equal for equal answers: a scalar itself, or else a hash.
 * @param {unknown} value
 * @param {unknown[]} passed
 */
function markOf(value, passed) {
  if (typeof value === "number" || typeof value === "boolean") return value;
  const bytes = encode(value, passed);
  let hash = 0;
  for (let index = 0; index < bytes.length; index++) {
    hash = Math.imul(hash ^ bytes[index], 0x01000193) + 1;
  }
  return String(hash);
}

module.exports = { NoValue, encode, markOf };
