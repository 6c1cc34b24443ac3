// The syntax of TJS2. One token decides every choice; a dangling `else` and a `(` after `catch` are taken greedily.
// Whatever can be long (operators, suffixes, else-ifs, literals) is a list, so that length never becomes depth.
// Lowering applies precedence and checks what the comments here leave to it.
parser grammar Tjs2Parser;

options {
    tokenVocab = Tjs2Lexer;
    superClass = Tjs2ParserBase;
    contextSuperClass = io.donguri.parsing.ParsedRule;
}

script : statement* EOF;

// Only a script that Java evaluates may end without its last semicolon.
statement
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

block      : '{' statement* '}';
branch     : 'if' '(' expression ')' statement;
variables  : ('var' | 'const') variable (',' variable)*;
variable   : NAME annotation? ('=' operation)?;
annotation : ':' (NAME | 'void' | 'int' | 'real' | 'string' | 'octet');

function : ('(' (parameter (',' parameter)*)? ')')? annotation? block;
getter   : 'getter' ('(' ')')? annotation? block;
setter   : 'setter' '(' NAME annotation? ')' block;

// Only the last may have a SPREAD.
parameter : NAME annotation? ('=' operation | SPREAD)? | SPREAD;

expression : operation ((',' | 'if') operation)*;

// Between `?` and `:` there may be no bare assignment.
operation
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
    : ( '!' | '~' | '++' | '--' | '+' | '-' | '#' | '$' | '&' | '*'
      | 'new' | 'delete' | 'typeof' | 'invalidate' | 'isvalid' | 'int' | 'real' | 'string' | CAST
      )*
      chain ('incontextof' chain)*
      ('isvalid' | 'instanceof' operand)?
    ;

// An interpolated string brings its own parentheses, so after an operand it is a call.
chain
    : ( NAME | NUMBER | STRING_LITERAL | OCTET_LITERAL | REGEX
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
