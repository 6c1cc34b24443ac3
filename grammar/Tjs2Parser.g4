// The syntax of TJS2. One token decides every choice; a dangling `else` and a `(` after `catch` are taken greedily.
// Whatever can be long (operators, suffixes, else-ifs, literals) is a list, so that length never becomes depth.
// Lowering applies precedence and checks what the comments here leave to it.
// The Resolver is told of the rules that bear on names, as they are read.
parser grammar Tjs2Parser;

options {
    tokenVocab = Tjs2Lexer;
    superClass = Tjs2ParserBase;
    contextSuperClass = io.donguri.parsing.ParsedRule;
}

script : statement* EOF;

// Only a script that Java evaluates may end without its last semicolon.
statement
@init { if (resolves()) resolver.enter($ctx); }
@after { if (resolves()) resolver.exit($ctx); }
    : block                                                                              # blockStatement
    | ';'                                                                                # emptyStatement
    | expression (';' | EOF)                                                             # expressionStatement
    | variables (';' | EOF)                                                              # variableStatement
    | branch (CHAINED_ELSE branch)* ('else' statement)?                                  # ifStatement
    | 'while' '(' expression ')' statement                                               # whileStatement
    | 'do' statement 'while' '(' expression ')' (';' | EOF)                              # doStatement
    | 'for' '(' (variables | first = expression)? ';' test = expression? ';' step = expression? ')' statement
                                                                                         # forStatement
    | 'switch' '(' expression ')' block                                                  # switchStatement
    | ('case' expression | 'default') ':'                                                # caseLabel
    | 'with' '(' expression ')' statement                                                # withStatement
    | 'try' statement 'catch' ('(' NAME? ')')? statement                                 # tryStatement
    | 'throw' expression (';' | EOF)                                                     # throwStatement
    | 'return' expression? (';' | EOF)                                                   # returnStatement
    | ('break' | 'continue') (';' | EOF)                                                 # jumpStatement
    | 'debugger' (';' | EOF)                                                             # debuggerStatement
    | 'function' NAME function                                                           # functionDeclaration
    | 'property' NAME '{' (getter setter? | setter getter?) '}'                          # propertyDeclaration
    | 'class' NAME ('extends' operation (',' operation)*)? block                         # classDeclaration
    ;

block
@init { if (resolves()) resolver.enter($ctx); }
@after { if (resolves()) resolver.exitScope($ctx); }
    : '{' statement* '}'
    ;

branch     : 'if' '(' expression ')' statement;
variables  : ('var' | 'const') variable (',' variable)*;
annotation : ':' (NAME | 'void' | 'int' | 'real' | 'string' | 'octet');

variable
@after { if (resolves()) resolver.exit($ctx); }
    : NAME annotation? ('=' operation)?
    ;

function
@init { if (resolves()) resolver.enterFunction($ctx); }
@after { if (resolves()) resolver.exitScope($ctx); }
    : ('(' (parameter (',' parameter)*)? ')')? annotation? block
    ;

getter
@init { if (resolves()) resolver.enterFunction($ctx); }
@after { if (resolves()) resolver.exitScope($ctx); }
    : 'getter' ('(' ')')? annotation? block
    ;

setter
@init { if (resolves()) resolver.enterFunction($ctx); }
@after { if (resolves()) resolver.exitScope($ctx); }
    : 'setter' '(' NAME annotation? ')' block
    ;

// Only the last may have a SPREAD.
parameter
@after { if (resolves()) resolver.exit($ctx); }
    : NAME annotation? ('=' operation | SPREAD)? | SPREAD
    ;

expression
@after { if (resolves()) resolver.exit($ctx, getCurrentToken()); }
    : operation ((',' | 'if') operation)*
    ;

// Between `?` and `:` there may be no bare assignment.
operation
@init { if (resolves()) resolver.enter($ctx); }
@after { if (resolves()) resolver.exit($ctx); }
    : operand
      ( ( '*' | '/' | '\\' | '%' | '+' | '-' | '<<' | '>>' | '>>>' | '<' | '>' | '<=' | '>='
        | '==' | '!=' | '===' | '!==' | '&' | '^' | '|' | '&&' | '||'
        | '=' | '<->' | '*=' | '/=' | '\\=' | '%=' | '+=' | '-=' | '<<=' | '>>=' | '>>>='
        | '&=' | '^=' | '|=' | '&&=' | '||='
        | '?' operation ':'
        )
        operand
      )*
    ;

// `new` must be followed by a chain that ends in a call, and by nothing else.
operand
@after { if (resolves()) resolver.mentions.exit($ctx); }
    : ( '!' | '~' | '++' | '--' | '+' | '-' | '#' | '$' | '&' | '*'
      | 'new' | 'delete' | 'typeof' | 'invalidate' | 'isvalid' | 'int' | 'real' | 'string' | CAST
      )*
      chain ('incontextof' chain)*
      ('isvalid' | 'instanceof' operand)?
    ;

// An interpolated string brings its own parentheses, so after an operand it is a call.
chain
locals [Mentions.Mention mention]
@after { if (resolves()) resolver.mentions.exit($ctx); }
    : ( NAME { if (resolves()) resolver.mentions.add($ctx, getCurrentToken()); }
      | NUMBER | STRING_LITERAL | OCTET_LITERAL | REGEX
      | 'true' | 'false' | 'null' | 'void' | 'NaN' | 'Infinity' | 'this' | 'super' | 'global'
      | '.' NAME
      | '(' expression ')'
      | ANONYMOUS_FUNCTION function
      | array
      | dictionary
      | constant
      | interpolation
      )
      ('.' NAME | '[' expression ']' | arguments | interpolation | '++' | '--' | '!')*
    ;

// What is left out is void. A SPREAD may follow only `*`, `/`, `\` and `%`, of the binary operators.
arguments : '(' ('...' | argument?) (',' argument?)* ')';
argument  : operation SPREAD? | SPREAD;
array     : '[' operation? (',' operation?)* ']';

// Only the first and the last entry may be left out. Before a colon, the key is a bare name.
dictionary : '%' '[' entry? (',' entry?)* ']';
entry      : operation (',' | ':') operation;

constant
    : CONST_MARK
      ( '[' (constantValue (',' constantValue)*)? ']'
      | '%' '[' constantEntry? (',' constantEntry)* ']'
      )
    ;

constantEntry : literal ',' constantValue;
constantValue : ('+' | '-')? literal | 'void' | constant;
literal       : NUMBER | STRING_LITERAL | OCTET_LITERAL | 'true' | 'false' | 'null' | 'NaN' | 'Infinity';

interpolation : INTERPOLATION (TEXT | EMBED expression EMBED_END)* INTERPOLATION_END;
