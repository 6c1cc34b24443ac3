// The tokens of Squirrel 3.2 and 2.2. Literals are only delimited here; the class Literals checks and decodes them.
lexer grammar SquirrelLexer;

options { superClass = SquirrelLexerBase; }

BREAK       : 'break';
CASE        : 'case';
CATCH       : 'catch';
CLASS       : 'class';
CLONE       : 'clone';
CONST       : 'const';
CONSTRUCTOR : 'constructor';
CONTINUE    : 'continue';
DEFAULT     : 'default';
DELETE      : 'delete';
DO          : 'do';
ELSE        : 'else';
ENUM        : 'enum';
EXTENDS     : 'extends';
FALSE       : 'false';
FOR         : 'for';
FOREACH     : 'foreach';
FUNCTION    : 'function';
IF          : 'if';
IN          : 'in';
INSTANCEOF  : 'instanceof';
LOCAL       : 'local';
NULL        : 'null';
RESUME      : 'resume';
RETURN      : 'return';
STATIC      : 'static';
SWITCH      : 'switch';
THIS        : 'this';
THROW       : 'throw';
TRUE        : 'true';
TRY         : 'try';
TYPEOF      : 'typeof';
WHILE       : 'while';
YIELD       : 'yield';

// Reserved since some release of Squirrel 3, and identifiers before it.
BASE    : 'base';
RAWCALL : 'rawcall';
FILE    : '__FILE__';
LINE    : '__LINE__';

// Reserved in 2.2, identifiers in Squirrel 3.
DELEGATE : 'delegate';
PARENT   : 'parent';
VARGC    : 'vargc';
VARGV    : 'vargv';

COMMA            : ',';
SEMICOLON        : ';';
COLON            : ':';
DOUBLE_COLON     : '::';
DOT              : '.';
ELLIPSIS         : '...';
QUESTION         : '?';
AT               : '@';
ASSIGN           : '=';
NEW_SLOT         : '<-';
PLUS_ASSIGN      : '+=';
MINUS_ASSIGN     : '-=';
STAR_ASSIGN      : '*=';
SLASH_ASSIGN     : '/=';
PERCENT_ASSIGN   : '%=';
OR               : '||';
AND              : '&&';
BIT_OR           : '|';
BIT_XOR          : '^';
BIT_AND          : '&';
EQUAL            : '==';
NOT_EQUAL        : '!=';
COMPARE          : '<=>';
LESS             : '<';
LESS_EQUAL       : '<=';
GREATER          : '>';
GREATER_EQUAL    : '>=';
SHIFT_LEFT       : '<<';
SHIFT_RIGHT      : '>>';
UNSIGNED_SHIFT   : '>>>';
PLUS             : '+';
MINUS            : '-';
STAR             : '*';
SLASH            : '/';
PERCENT          : '%';
NOT              : '!';
BIT_NOT          : '~';
INCREMENT        : '++';
DECREMENT        : '--';
OPEN_PAREN       : '(';
CLOSE_PAREN      : ')';
OPEN_BRACKET     : '[';
CLOSE_BRACKET    : ']';
OPEN_ATTRIBUTES  : '</';
CLOSE_ATTRIBUTES : '/>';
OPEN_BRACE       : '{';
CLOSE_BRACE      : '}';

IDENTIFIER : [a-zA-Z_] [a-zA-Z_0-9]*;

// Hexadecimal, octal, decimal, or a character's code.
INTEGER : '0' [xX] [0-9a-fA-F]* | [0-9]+ | '\'' CHARACTER_TEXT '\'';

// A float swallows every further digit, dot and exponent, so 1.2.3 is one token. It cannot start like an octal.
FLOAT : ([1-9] [0-9]* | '0' ([89] [0-9]*)?) ('.' | EXPONENT) ([0-9.] | EXPONENT)*;

STRING : '"' STRING_TEXT '"' | '@"' VERBATIM_TEXT '"';

BLANKS        : [ \t\r]+ -> skip;
LINE_BREAK    : '\n' [ \t\r\n]* { noteLineBreak(); } -> skip;
LINE_COMMENT  : '//' ~'\n'* -> skip;
HASH_COMMENT  : '#' ~'\n'* { checkHashComment(); } -> skip;
BLOCK_COMMENT : '/*' COMMENT_TEXT '*'+ '/' -> skip;

UNCLOSED_STRING    : '"' STRING_TEXT { reject("the string is not closed on its line"); };
UNCLOSED_CHARACTER : '\'' CHARACTER_TEXT { reject("the character literal is not closed on its line"); };
UNCLOSED_VERBATIM  : '@"' VERBATIM_TEXT { rejectUnfinished("the string is never closed"); };
UNCLOSED_COMMENT   : '/*' COMMENT_TEXT { rejectUnfinished("the comment is never closed"); };

fragment EXPONENT       : [eE] [+-]?;
fragment STRING_TEXT    : (~["\\\n] | '\\' ~'\n')*;
fragment CHARACTER_TEXT : (~['\\\n] | '\\' ~'\n')*;
fragment VERBATIM_TEXT  : (~'"' | '""')*;
fragment COMMENT_TEXT   : (~'*' | '*'+ ~[*/])*;
