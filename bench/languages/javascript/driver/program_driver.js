// Runs a user's JavaScript program (bench/program/runner.h). Arguments: its path and its folder.
//
// Node cannot fork, so each run gets new variables and a new standard input in this process. A run
// is over when it calls process.exit, or when it has left the event loop nothing to do.
"use strict";

const { readSync } = require("fs");
const { Readable } = require("stream");
const { rememberGlobals } = require("./globals.js");
const { Program } = require("./program.js");
const { OP, REPLY, beginCount, endCount, readWords, send } = require("./protocol.js");

const CHUNK_BYTES = 1 << 16;
const GARBAGE_BEFORE_COLLECTING = 64 << 20;
const EXITED = Symbol("process.exit");

// Held here, since a program may use these names for implicit globals.
const now = process.hrtime.bigint;
const collect = gc;
const later = setImmediate;
const { exit, stdout } = process;
const { write } = stdout;

const program = new Program(process.argv[2], process.argv[3]);
require("readline");
const profiler = program.profileIfAsked();
const tracer = program.traceIfAsked();
const restoreGlobals = rememberGlobals();

/** @type {{operation: number, start: bigint, input?: Readable, reply?: Reply}} */
let run;
/** @typedef {import("./protocol.js").Reply} Reply */

function openInput() {
  return new Readable({
    highWaterMark: CHUNK_BYTES,
    read() {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(0, chunk, 0, CHUNK_BYTES, null);
      this.push(length > 0 ? chunk.subarray(0, length) : null);
    },
  });
}

/** @param {number} status */
function finish(status) {
  if (run.reply) return;
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const listener of listeners) listener(status);
  const amount = run.operation === OP.MEMORY ? -1n : now() - run.start;
  if (profiler) profiler.stop();
  else if (run.operation === OP.COUNT) endCount();
  run.reply = { status: REPLY.OK, amount };
  if (status !== 0) run.reply = { status: REPLY.CRASH, amount: BigInt((status & 255) << 8) };
  if (tracer) run.reply = tracer.reply([tracer.finish(status !== 0)]);
  // What is still on the stack unwinds, and must neither print nor read.
  stdout.write = () => true;
  if (run.input) run.input.destroy();
}

/** @param {number} operation */
function begin(operation) {
  restoreGlobals();
  stdout.write = write;
  process.exitCode = undefined;
  if (operation !== OP.COUNT && !tracer) program.recompile();
  else if (process.memoryUsage().heapUsed > GARBAGE_BEFORE_COLLECTING) collect();
  const own = { exports: {} };
  Object.assign(program.require, { main: own });
  if (profiler) profiler.start();
  else if (operation === OP.COUNT) beginCount();
  run = { operation, start: now() };
  program.runTopLevel(own);
}

function serve() {
  for (;;) {
    const [operation, , count, mostSteps] = readWords(4);
    if (tracer) tracer.start(mostSteps);
    if (operation === OP.LOAD) send({ status: REPLY.OK });
    else if (tracer && count === 0) send(tracer.reply([]));
    else return begin(operation);
  }
}

Object.defineProperty(process, "stdin", {
  get: () => (run.input = run.input || Object.assign(openInput(), { fd: 0 })),
});
process.exit = (status) => {
  finish(Number(status || process.exitCode || 0));
  throw EXITED;
};
process.on("uncaughtException", (error) => {
  if (error === EXITED || run.reply) return;
  if (tracer) {
    process.removeAllListeners("exit"); // their steps would be refused too
    finish(1);
    return;
  }
  send(program.failure(error));
  exit(0);
});
process.on("beforeExit", () => {
  finish(Number(process.exitCode || 0));
  send(/** @type {Reply} */ (run.reply));
  later(serve);
});
send({ status: REPLY.OK });
later(serve);
