// Dice as players write them, and the formulas of a game of one's own. `tree.ts` has the types of what it gives.
// The build turns this into `parser.js`.

{{
  const chain = (head, tail) => tail.reduce((left, [operator, right]) => ({ kind: 'binary', operator, left, right }), head);
}}

Roll = _ (ChatPrefix _)? (Label _)? (Plus _)? @Sum Remark? (_ '#' .*)? _

Formula = _ (Plus _)? @Either _

ChatPrefix = [/!] ('roll'i / 'r'i) &[ \t\u00A0(0-9]

Label = '[' [^[\]]* ']'

// Words after the dice say what they are for. They may not hold more dice or a bonus, which would be lost unseen.
Remark = Space+ &Letter (!Sums [^#])*

Sums = (Plus / Minus / [*×/]) _ [0-9(] / [0-9] _ [dw]i [0-9%f]i / [dw]i [0-9%]

Either = head:Both tail:(_ @Or _ @Both)* { return chain(head, tail); }
Both = head:Comparison tail:(_ @And _ @Comparison)* { return chain(head, tail); }
Comparison = head:Sum tail:(_ @Comparator _ @Sum)? { return tail ? chain(head, [tail]) : head; }
Sum = head:Product tail:(_ @(Plus / Minus) _ @Product)* { return chain(head, tail); }
Product = head:Signed tail:(_ @(Times / Over) _ @Signed)* { return chain(head, tail); }

Signed
  = Minus _ of:Signed { return { kind: 'negative', of }; }
  / @(Dice / Call / Atom) (_ Label)*

Call = name:$('floor'i / 'ceil'i / 'min'i / 'max'i) _ '(' _ args:Either|1.., _ [,;] _| _ ')' {
  return { kind: 'call', name: name.toLowerCase(), args };
}

Atom = Number / Name / '(' _ @Either _ ')'

Number = ([0-9]+ ('.' [0-9]+)?) { return { kind: 'number', value: Number(text()) }; }

Whole = [0-9]+ { return { kind: 'number', value: Number(text()) }; }

Name = '@' name:$(Id ('.' Id)?) { return { kind: 'name', name: name.toLowerCase(), at: offset() }; }

// A hyphen joins words, as in ids. Before a digit, a die or an @ it is a minus.
Id = (Letter / [0-9_])+ ('-' !([dw]i [0-9%]) Letter (Letter / [0-9_])*)*

Size = Whole / Name / '(' _ @Either _ ')'

Dice = count:(@Size _)? [dw]i _ die:Die modifiers:(_ @Modifier)* {
  return { kind: 'dice', count: count ?? { kind: 'number', value: 1 }, ...die, modifiers };
}

Die
  = '%' { return { die: 'plain', sides: { kind: 'number', value: 100 } }; }
  / 'f'i !Word { return { die: 'fate', sides: { kind: 'number', value: 3 } }; }
  / 'd'i !Word { return { die: 'odd', sides: { kind: 'number', value: 6 } }; }
  / sides:Size { return { die: 'plain', sides }; }

// Letters that are not another modifier, and so make a word of what came before them.
Word = !Modifier !(Times _ [0-9(]) Letter

Modifier
  = '!' !'=' { return { does: 'explode' }; }
  / which:$('kh'i / 'kl'i / 'k'i / 'dh'i / 'dl'i) !Word amount:(_ @Size)? {
      const [verb, end = 'h'] = which.toLowerCase();
      return { does: verb === 'k' ? 'keep' : 'drop', end: end === 'h' ? 'highest' : 'lowest', amount: amount ?? { kind: 'number', value: 1 } };
    }
  / 'r'i once:'o'i? _ comparator:(@Bound _)? face:Size { return { does: 'reroll', once: once !== null, comparator: comparator ?? '=', face }; }
  / comparator:Bound _ face:Size { return { does: 'count', comparator, face }; }

Bound
  = ('>=' / '≥') { return '>='; }
  / ('<=' / '≤') { return '<='; }
  / '>' / '<'
  / ('==' / '=') { return '='; }

Comparator = ('!=' / '<>' / '≠') { return '!='; } / Bound
Or = 'or'i !Letter { return 'or'; }
And = 'and'i !Letter { return 'and'; }
Plus = [+＋] { return '+'; }
Minus = [-‐‑‒–—−] { return '-'; }
Times = ([*×·✕✖] / 'x'i) { return '*'; }
Over = [/÷] { return '/'; }

Letter = [\p{L}\p{M}]
Space = [\p{White_Space}\u200B\uFEFF]
_ = Space*
