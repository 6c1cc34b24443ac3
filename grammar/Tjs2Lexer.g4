// The tokens of TJS2. Scanner extends the generated class: it finishes comments and octets and runs the
// preprocessor. ContextualLexer then settles the tokens whose meaning depends on their neighbours.
lexer grammar Tjs2Lexer;

options { superClass = ScriptLexer; }

@header {import io.donguri.parsing.ScriptLexer;}

// Told apart from their plain forms by the token that follows, so that the parser needs to see only one.
tokens {
    ANONYMOUS_FUNCTION, // `function` without a name
    CHAINED_ELSE,       // `else` before `if`
    SPREAD,             // `*` before `,` or `)`
    EMBED_END           // the `;` or `}` that ends an expression inside an interpolated string
}

// Words. After a dot, everything from BREAK to NAME is a name.

BREAK       : 'break';
CASE        : 'case';
CATCH       : 'catch';
CLASS       : 'class';
CONST       : 'const';
CONTINUE    : 'continue';
DEBUGGER    : 'debugger';
DEFAULT     : 'default';
DELETE      : 'delete';
DO          : 'do';
ELSE        : 'else';
EXTENDS     : 'extends';
FOR         : 'for';
FUNCTION    : 'function';
GETTER      : 'getter';
IF          : 'if';
INCONTEXTOF : 'incontextof';
INSTANCEOF  : 'instanceof';
INT         : 'int';
INVALIDATE  : 'invalidate';
ISVALID     : 'isvalid';
NEW         : 'new';
OCTET       : 'octet';
PROPERTY    : 'property';
REAL        : 'real';
RETURN      : 'return';
SETTER      : 'setter';
STRING      : 'string';
SWITCH      : 'switch';
THROW       : 'throw';
TRY         : 'try';
TYPEOF      : 'typeof';
VAR         : 'var';
WHILE       : 'while';
WITH        : 'with';

RESERVED
    : 'enum' | 'export' | 'finally' | 'goto' | 'import' | 'in' | 'private' | 'protected' | 'public' | 'static'
    | 'synchronized'
    ;

// Everything from FALSE to OCTET_LITERAL is an operand by itself.

FALSE    : 'false';
GLOBAL   : 'global';
INFINITY : 'Infinity';
NAN      : 'NaN';
NULL     : 'null';
SUPER    : 'super';
THIS     : 'this';
TRUE     : 'true';
VOID     : 'void';
NAME     : Letter (Letter | [0-9])*;

NUMBER
    : ([1-9] [0-9]* | '0') ('.' [0-9]*)? ([eE] Exponent)?
    | '.' [0-9]+ ([eE] Exponent)?
    | '0' ([xX] HexDigit* ('.' HexDigit*)? | [bB] [01]* ('.' [01]*)? | [0-7]+ ('.' [0-7]*)?) ([pP] Exponent)?
    ;

// Neighbours with the same quote are one literal.
STRING_LITERAL
    : '"' (~["\\] | '\\' . | '"' Blank* '"')* '"'
    | '\'' (~['\\] | '\\' . | '\'' Blank* '\'')* '\''
    ;

// Runs on to `%>`, past any comments.
OCTET_LITERAL : '<%';

UNCLOSED_STRING : '"' (~["\\] | '\\' .)* | '\'' (~['\\] | '\\' .)*;

INTERPOLATION   : '@' Blank* '"' -> pushMode(DOUBLE_QUOTED);
INTERPOLATION_2 : '@' Blank* '\'' -> type(INTERPOLATION), pushMode(SINGLE_QUOTED);

// The preprocessor. The first two take an expression in parentheses.

SET_DIRECTIVE   : '@set';
IF_DIRECTIVE    : '@if';
ENDIF_DIRECTIVE : '@endif';

// Punctuation and operators

CAST       : '(' Gap ('int' | 'real' | 'string') Gap ')';
CONST_MARK : '(' Gap 'const' Gap ')';

LPAREN    : '(';
RPAREN    : ')';
LBRACKET  : '[';
RBRACKET  : ']';
LBRACE    : '{';
RBRACE    : '}';
SEMICOLON : ';';
COMMA     : ',';
ARROW     : '=>' -> type(COMMA);
COLON     : ':';
QUESTION  : '?';
DOT       : '.';
ELLIPSIS  : '...';

NOT       : '!';
TILDE     : '~';
HASH      : '#';
DOLLAR    : '$';
INCREMENT : '++';
DECREMENT : '--';

STAR                 : '*';
SLASH                : '/';
BACKSLASH            : '\\';
PERCENT              : '%';
PLUS                 : '+';
MINUS                : '-';
SHIFT_LEFT           : '<<';
SHIFT_RIGHT          : '>>';
SHIFT_RIGHT_UNSIGNED : '>>>';
LESS                 : '<';
GREATER              : '>';
LESS_OR_EQUAL        : '<=';
GREATER_OR_EQUAL     : '>=';
EQUAL                : '==';
NOT_EQUAL            : '!=';
IDENTICAL            : '===';
NOT_IDENTICAL        : '!==';
AMPERSAND            : '&';
CARET                : '^';
BAR                  : '|';
AND                  : '&&';
OR                   : '||';

ASSIGN                      : '=';
SWAP                        : '<->';
STAR_ASSIGN                 : '*=';
SLASH_ASSIGN                : '/=';
BACKSLASH_ASSIGN            : '\\=';
PERCENT_ASSIGN              : '%=';
PLUS_ASSIGN                 : '+=';
MINUS_ASSIGN                : '-=';
SHIFT_LEFT_ASSIGN           : '<<=';
SHIFT_RIGHT_ASSIGN          : '>>=';
SHIFT_RIGHT_UNSIGNED_ASSIGN : '>>>=';
AMPERSAND_ASSIGN            : '&=';
CARET_ASSIGN                : '^=';
BAR_ASSIGN                  : '|=';
AND_ASSIGN                  : '&&=';
OR_ASSIGN                   : '||=';

BLANKS       : Blank+ -> skip;
LINE_COMMENT : '//' ~[\r\n]* -> skip;

// Runs on to the matching `*/`: block comments nest.
BLOCK_COMMENT : '/*';

// Everything from U+0100 up is a letter, even the ideographic space. U+FFFF stands for undecodable bytes.
// TextStream shows the lexer an underscore for each of those letters, so no rule may tell them apart.
fragment Letter   : [a-zA-Z_\u0100-\uFFFE];
fragment HexDigit : [0-9a-fA-F];
fragment Exponent : Blank* ([+\-] Blank*)? [0-9]*;
fragment Blank    : [ \t-\r];
fragment Gap      : (Blank | '/*' (~[*] | '*'+ ~[*/])* '*'+ '/' | '//' ~[\r\n]* [\r\n])*;

// Entered at a `/` that stands where an operand belongs.
mode REGEX_AHEAD;

REGEX          : '/' (~[/\\] | '\\' .)* '/' [a-z]* -> popMode;
UNCLOSED_REGEX : '/' (~[/\\] | '\\' .)*;

mode DOUBLE_QUOTED;

TEXT              : (~["\\&$] | '\\' . | '"' Blank* '"')+ | [$\\];
EMBED             : ('&' | '${') -> pushMode(DEFAULT_MODE);
INTERPOLATION_END : '"' -> popMode;

mode SINGLE_QUOTED;

TEXT_2              : ((~['\\&$] | '\\' . | '\'' Blank* '\'')+ | [$\\]) -> type(TEXT);
EMBED_2             : ('&' | '${') -> type(EMBED), pushMode(DEFAULT_MODE);
INTERPOLATION_END_2 : '\'' -> type(INTERPOLATION_END), popMode;
