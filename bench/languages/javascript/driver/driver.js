// Serves a user's JavaScript file to ordo. Arguments: its path and its folder.
"use strict";

const { printDirectly, rememberGlobals } = require("./globals.js");
const { NoValue, encode, markOf } = require("./answer.js");
const { CALL, Program } = require("./program.js");
const {
  CAUSE, OP, REPLY, beginCount, copyCase, endCount, readCase, readWords, send, words,
} = require("./protocol.js");

/** @typedef {import("./protocol.js").Case} Case */
/** @typedef {import("./protocol.js").Reply} Reply */
/** @typedef {import("./program.js").Solution} Solution */

// Held here, since a solution may use these names for implicit globals.
const now = process.hrtime.bigint;
const collect = gc;
const memoryUsage = process.memoryUsage;

// Under callgrind a collection takes longer than most calls.
const GARBAGE_BEFORE_COLLECTING = 64 << 20;

printDirectly();
const program = new Program(process.argv[2], process.argv[3]);
const profiler = program.profileIfAsked();
const tracer = program.traceIfAsked();
const restoreGlobals = rememberGlobals();

/** @type {Case[]} */
let pool = [];
/** @type {Solution | undefined} */
let lasting;
let hasRehearsed = false;

function freshSolution() {
  restoreGlobals();
  return program.load();
}

/**
 * @param {Case} input
 * @returns {Reply}
 */
function timedCall(input) {
  program.recompile();
  const solution = freshSolution();
  const values = copyCase(input);
  const start = now();
  const value = solution(...values);
  const amount = now() - start;
  return { status: REPLY.OK, body: encode(CALL.answersFirst ? values[0] : value, values), amount };
}

/**
 * @param {Case} input
 * @returns {Reply}
 */
function countedCall(input) {
  // The first run of any code compiles it and fills its caches, which no count should hold.
  if (!hasRehearsed) {
    hasRehearsed = true;
    beginCount();
    endCount();
    freshSolution()(...copyCase(input));
  }
  const solution = freshSolution();
  const values = copyCase(input);
  if (memoryUsage().heapUsed > GARBAGE_BEFORE_COLLECTING) collect(true);
  if (profiler) profiler.start();
  else beginCount();
  const value = solution(...values);
  if (profiler) profiler.stop();
  else endCount();
  const answer = CALL.answersFirst ? values[0] : value;
  const body = typeof answer === "number" ? encode(answer, values) : undefined;
  return { status: REPLY.OK, body };
}

/**
 * @param {Solution} solution
 * @param {unknown[][]} batch
 * @param {unknown[]} results
 */
function timeBatch(solution, batch, results) {
  const start = now();
  for (let call = 0; call < batch.length; call++) results[call] = solution(...batch[call]);
  return now() - start;
}

/**
 * @param {number} first
 * @param {number} size
 * @param {number} count
 * @returns {Reply}
 */
function timeBatches(first, size, count) {
  lasting = lasting || freshSolution();
  let amount = 0n;
  const news = [];
  for (let begin = first; begin < first + size * count; begin += size) {
    const indices = Array.from({ length: size }, (_, call) => (begin + call) % pool.length);
    const batch = indices.map((index) => copyCase(pool[index]));
    const results = new Array(size).fill(undefined);
    // Two small collections make our copies old, so that none within a call has to move them.
    collect(true);
    collect(true);
    amount += timeBatch(lasting, batch, results);
    for (let call = 0; call < size; call++) {
      const answer = CALL.answersFirst ? batch[call][0] : results[call];
      const [input, mark] = [pool[indices[call]], markOf(answer, batch[call])];
      if (mark !== input.lastAnswer) news.push(words([indices[call]]), encode(answer, batch[call]));
      input.lastAnswer = mark;
    }
  }
  return { status: REPLY.OK, amount, body: Buffer.concat(news) };
}

/** @returns {Reply} */
function serveRequest() {
  const [operation, a, b, c] = readWords(4);
  if (tracer && operation === OP.TRACE) {
    const trace = (/** @type {Case} */ input) =>
      tracer.run(c, () => freshSolution()(...copyCase(input)));
    return tracer.reply(pool.slice(a, a + b).map(trace));
  }
  switch (operation) {
    case OP.LOAD:
      pool = Array.from({ length: a }, readCase);
      return { status: REPLY.OK };
    case OP.TIME:
      return timeBatches(a, b, c);
    case OP.COUNT:
      return countedCall(pool[a]);
    case OP.MEMORY: // V8 keeps no record of its heap's peak
      return { ...timedCall(pool[a]), amount: -1n };
    default:
      for (const input of pool.slice(a, a + b - 1)) send(timedCall(input));
      return timedCall(pool[a + b - 1]);
  }
}

send({ status: REPLY.OK });
for (;;) {
  try {
    send(serveRequest());
  } catch (error) {
    if (error instanceof NoValue) {
      const cause = error.message ? 0 : CAUSE.WIDE_NUMBER;
      send({ status: REPLY.NO_VALUE, cause, body: Buffer.from(error.message) });
    } else {
      send(program.failure(error));
    }
  }
}
