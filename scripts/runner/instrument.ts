// Copies of a program that report to a `__probe` as they run. Every line keeps its number.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { withinLimits } from "./limits";
import { type Edit, edited, insert, type Program } from "./program";
import * as syntax from "./syntax";

const { descendants, findSearch, isFunction, lineOf, namesOf, ownerOf, reachableFrom } = syntax;

/** Top-level statements that run the solution or test it. LeetCode needs none of them. */
export function findDemos({ tree }: Program, { entry }: Problem): ts.Statement[] {
  const isEntry = (node: syntax.FunctionNode): boolean =>
    namesOf(node).some((name) => name === entry || name === `.${entry}`);
  return tree.statements.filter((statement) => {
    const nodes = [statement, ...descendants(statement)];
    const calls = nodes.filter(ts.isCallExpression).filter((call) => !ownerOf(call));
    if (calls.length === 0 || nodes.filter(isFunction).some(isEntry)) return false;
    const isTest = calls.some((call) => /^(describe|it|test|expect)\b/.test(call.getText()));
    return isTest || [...reachableFrom(statement)].some(isEntry);
  });
}

export function blankOut(node: ts.Node): Edit {
  return { start: node.getStart(), end: node.end, text: `;${node.getText().replace(/.+/g, "")}` };
}

/** Makes the body of a function or a loop start with a call that returns nothing. */
function startWith(body: ts.Node, call: string): Edit {
  if (ts.isBlock(body)) return insert(body.getStart() + 1, `${call};`);
  return insert(body.getStart(), ts.isExpression(body) ? `${call} ? 0 : ` : `if (${call}); else `);
}

/** A tick in every loop and function, by which a probe can stop a program that runs away. */
export function ticks({ tree }: Program): Edit[] {
  return descendants(tree).flatMap((node) => {
    const isLoop = ts.isIterationStatement(node, false);
    const body = isLoop ? node.statement : isFunction(node) ? node.body : undefined;
    return body ? startWith(body, `__probe.tick(${lineOf(node)})`) : [];
  });
}

export function nodeCounter({ tree }: Program): Edit[] {
  const search = findSearch(tree);
  return search ? [startWith(search.body, "void __probe.nodes++")] : [];
}

/** Null if the program has no recursive step to count. */
export function withNodeCounter(program: Program, problem: Problem): Program | null {
  return withinLimits(() => {
    const counter = nodeCounter(program);
    const demos = findDemos(program, problem).map(blankOut);
    return counter.length > 0 ? edited(program, [...counter, ...demos]) : null;
  });
}

/**
 * Reports each call of the recursive step, and each line on the way to it with the variables
 * that it can see. Helpers that do not lead there are stepped over, as in a debugger.
 */
export function withSteps(program: Program, problem: Problem): Program {
  const { tree } = program;
  const search = findSearch(tree);
  const globals = syntax.undeclaredVariables(tree);
  const functions = descendants(tree).filter(isFunction);
  const followed = new Set<ts.Node | undefined>();
  for (const each of functions) {
    const isCallback = namesOf(each).length === 0 && !ts.isConstructorDeclaration(each);
    const isInSearch = isCallback && ts.findAncestor(each, (node) => node === search);
    const leadsThere = search ? reachableFrom(each).has(search) : !isCallback;
    if (leadsThere || (isInSearch && followed.has(ownerOf(each)))) followed.add(each);
  }

  function stepAt(scope: ts.Node, offset: number): string {
    const names = [...globals, ...syntax.variablesAt(scope, offset)];
    const readers = names.map((name) => `${JSON.stringify(name)}: () => ${name}`);
    return `__probe.step(${syntax.positionAt(tree, offset).line}, { ${readers.join(", ")} })`;
  }

  const steps = descendants(tree).flatMap((node) => {
    const { parent } = node;
    const isBody = isFunction(parent) && parent.body === node;
    const isStatement = ts.isStatement(node) && !isFunction(node) && !ts.isLabeledStatement(parent);
    if (ts.isBlock(node) || !(isBody || isStatement) || !followed.has(ownerOf(node))) return [];
    const step = stepAt(parent, node.getStart());
    return "statements" in parent ? insert(node.getStart(), `${step};`) : startWith(node, step);
  });

  const [opening, closing]: Edit[][] = [[], []];
  if (search) {
    const { body } = search;
    const enter = "let __threw = false; __probe.enter(); try {";
    const leave = "} catch (e) { __threw = true; throw e; } finally { __probe.leave(__threw); }";
    if (ts.isBlock(body)) {
      opening.push(insert(body.getStart() + 1, enter));
      closing.push(insert(body.end - 1, `;${stepAt(body, body.end - 1)} ${leave}`));
    } else {
      opening.push(insert(body.getStart(), `{ ${enter} return `));
      closing.push(insert(body.end, `${leave} }`));
    }
  }
  const demos = findDemos(program, problem).map(blankOut);
  return edited(program, [...opening, ...ticks(program), ...steps, ...closing, ...demos]);
}
