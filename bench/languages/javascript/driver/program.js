// The user's prepared file: loading it, and telling what it threw.
//
// It runs as a function in this context, as a CommonJS module does. A context of its own would give
// fresh state too, but makes every use of a global, such as Math, many times slower.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const { basename, join } = require("path");
const { inspect } = require("util");
const { compileFunction } = require("vm");
const { adopt } = require("./conversion.js");
const { supplyClasses } = require("./nodes.js");
const { lacksLibrary, supplyLibraries } = require("./libraries.js");
const { CAUSE, REPLY } = require("./protocol.js");

const PREPARED_FILE = "prepared.js";
const MAX_SHOWN = 200;

/**
 * As javascript/builder.c wrote it.
 * @type {{owner: string, name: string, answersFirst: boolean, isProgram: boolean,
 *         suppliesImports: boolean}}
 */
const CALL = JSON.parse(fs.readFileSync(join(__dirname, "call.json"), "utf8"));

// Appended to the file, where its own names are in scope.
const EPILOGUE = `
;return [typeof ${CALL.name} === "function" && ${CALL.name},
         typeof ${CALL.owner} !== "undefined" && ${CALL.owner},
         typeof ListNode === "function" && ListNode, typeof TreeNode === "function" && TreeNode];`;

/** @typedef {(...values: unknown[]) => unknown} Solution */

/** @param {unknown} value */
function show(value) {
  return inspect(value, { breakLength: Infinity, maxArrayLength: 10 }).slice(0, MAX_SHOWN);
}

/**
 * @param {string} source
 * @param {string} filename
 */
function compile(source, filename) {
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  return compileFunction(source, parameters, { filename });
}

/**
 * @param {any} owner a class, an object or a module's exports
 * @returns {Solution | undefined}
 */
function methodOf(owner) {
  if (!owner) return undefined;
  const { name } = CALL;
  if (typeof owner[name] === "function") return owner[name].bind(owner);
  if (!owner.prototype || typeof owner.prototype[name] !== "function") return undefined;
  return (...values) => new owner()[name](...values);
}

/** @param {any} error */
function causeOf(error) {
  if (!(error instanceof Error)) return CAUSE.EXCEPTION;
  // V8 tells these apart only in words.
  if (/call stack size/.test(error.message)) return CAUSE.STACK;
  if (/allocation failed/.test(error.message)) return CAUSE.MEMORY;
  const { code } = /** @type {{code?: string}} */ (error);
  if (CALL.suppliesImports && lacksLibrary(error.message)) return CAUSE.PACKAGE;
  if (code === "MODULE_NOT_FOUND") return CAUSE.PACKAGE;
  return code === "ERR_ASSERTION" ? CAUSE.ASSERTION : CAUSE.EXCEPTION;
}

class Program {
  /**
   * @param {string} path
   * @param {string} folder
   */
  constructor(path, folder) {
    this.name = basename(path);
    this.folder = folder;
    this.source = fs.readFileSync(join(__dirname, PREPARED_FILE), "utf8") + EPILOGUE;
    this.require = createRequire(join(folder, this.name));
    this.topLevel = compile(this.source, PREPARED_FILE);
    if (CALL.suppliesImports) supplyLibraries(this.source, this.require);
    if (CALL.suppliesImports) supplyClasses();
  }

  profileIfAsked() {
    if (!process.env.ORDO_PROFILE) return undefined;
    const profiler = require("./profile.js").createProfiler(PREPARED_FILE);
    this.source = profiler.instrument(this.source);
    this.recompile();
    return profiler;
  }

  traceIfAsked() {
    if (!process.env.ORDO_TRACE) return undefined;
    const tracer = new (require("./trace.js").Tracer)();
    this.source = tracer.instrument(this.source);
    this.recompile();
    return tracer;
  }

  // Drops all that the engine has learnt about the code.
  recompile() {
    this.topLevel = compile(this.source, PREPARED_FILE);
  }

  /** @param {{exports: any}} own its module */
  runTopLevel(own) {
    const file = join(this.folder, this.name);
    return this.topLevel.call(own.exports, own.exports, this.require, own, file, this.folder);
  }

  /** @returns {Solution} with new instances of all the file's variables */
  load() {
    const own = { exports: /** @type {any} */ ({}) };
    const [named, owner, ...nodeClasses] = this.runTopLevel(own) || [];
    const exported = [own.exports, own.exports && own.exports.default];
    const found = [named, methodOf(owner), ...exported.map(methodOf), ...exported];
    const solution = found.find((each) => typeof each === "function");
    if (!solution) throw new ReferenceError(`${CALL.name} is not defined at the top level`);
    return adopt(solution, nodeClasses);
  }

  /**
   * With words such as "TypeError: row is not iterable", and the user's line.
   * @param {unknown} error
   */
  failure(error) {
    const reply = { status: REPLY.CRASH, cause: causeOf(error) };
    if (!(error instanceof Error)) return { ...reply, body: Buffer.from(`throw ${show(error)}`) };
    const [, line = 0] = /[( ]prepared\.js:(\d+)/.exec(String(error.stack)) || [];
    const [message] = String(error.message).split("\nRequire stack");
    const body = Buffer.from(`${error.name}: ${message.slice(0, MAX_SHOWN)}`);
    return { ...reply, body, amount: BigInt(line) };
  }
}

module.exports = { CALL, PREPARED_FILE, Program, compile, show };
