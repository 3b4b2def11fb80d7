export type Bound = '=' | '<' | '<=' | '>' | '>=';
export type Operator = '+' | '-' | '*' | '/' | '!=' | 'and' | 'or' | Bound;

export type Modifier =
  | { does: 'explode' }
  | { does: 'keep' | 'drop'; end: 'highest' | 'lowest'; amount: Expression }
  | { does: 'reroll'; once: boolean; comparator: Bound; face: Expression }
  | { does: 'count'; comparator: Bound; face: Expression };

/** One handful of like dice, such as `4d6kh3`. It is one roll of an entry. */
export interface DiceNode {
  kind: 'dice';
  count: Expression;
  die: 'plain' | 'fate' | 'odd';
  sides: Expression;
  modifiers: Modifier[];
}

export interface NameNode {
  kind: 'name';
  /** In lower case and without the `@`. */
  name: string;
  /** Where it starts in the text. */
  at: number;
}

/** Dice notation or a formula, as `grammar.peggy` reads it. */
export type Expression =
  | { kind: 'number'; value: number }
  | { kind: 'negative'; of: Expression }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
  | { kind: 'call'; name: 'floor' | 'ceil' | 'min' | 'max'; args: Expression[] }
  | NameNode
  | DiceNode;

function childrenOf(node: Expression): Expression[] {
  switch (node.kind) {
    case 'negative':
      return [node.of];
    case 'binary':
      return [node.left, node.right];
    case 'call':
      return node.args;
    case 'dice':
      return [
        node.count,
        node.sides,
        ...node.modifiers.flatMap((each) => ('face' in each ? [each.face] : 'amount' in each ? [each.amount] : [])),
      ];
    default:
      return [];
  }
}

/** The node and all below it, in the order of the text. */
export function nodesOf(node: Expression): Expression[] {
  return [node, ...childrenOf(node).flatMap(nodesOf)];
}

export function diceIn(expression: Expression): DiceNode[] {
  return nodesOf(expression).filter((node) => node.kind === 'dice');
}

export function namesIn(expression: Expression): NameNode[] {
  return nodesOf(expression).filter((node) => node.kind === 'name');
}
