// Squirrel 3.2, 3.1 and 3.0, the 2.2 dialect, and the older syntax that Squirrel 3 also takes unless it is strict.
//
// Every choice is made on one token: the first alternative that can start with it wins, and optional parts and loops
// are greedy (see FirstFitPrediction). The reference reads the same way, which is what gives its optional commas and
// semicolons a meaning: [1 -2] has one element. Predicates and actions are methods of SquirrelParserBase.
// The Resolver is told of the rules that bear on names, as they are read.
parser grammar SquirrelParser;

options {
    tokenVocab = SquirrelLexer;
    superClass = SquirrelParserBase;
    contextSuperClass = io.donguri.parsing.ParsedRule;
}

script : (statement terminator)* EOF;

// Statements

statement
@init { if (resolves()) resolver.enter($ctx); }
@after { if (resolves()) resolver.exit($ctx); }
    : ';'                                                                             # EmptyStatement
    | '{' (statement terminator)* '}'                                                 # Block
    | 'if' branch ({atElseIf()}? 'else' 'if' branch)*
        ('else' otherwise=statement terminator)? {endElseIfs($ctx);}                  # If
    | 'while' '(' sequence ')' statement                                              # While
    | 'do' statement 'while' '(' sequence ')'                                         # DoWhile
    | 'for' '(' (declaration | init=sequence)? ';' condition=sequence? ';' step=sequence? ')'
        statement                                                                     # For
    | 'foreach' '(' name (',' name)? 'in' expression ')' statement                    # Foreach
    | 'switch' '(' sequence ')' '{' caseClause* defaultClause? '}'                    # Switch
    | declaration                                                                     # Local
    | 'return' {checkResultOrEnd();} ({onSameLine()}? sequence)?                      # Return
    | 'yield' {checkResultOrEnd();} ({onSameLine()}? sequence)?                       # Yield
    | 'break'                                                                         # Break
    | 'continue'                                                                      # Continue
    | 'function' name ('::' name)* function                                           # FunctionStatement
    | 'class' unary classBody                                                         # ClassStatement
    | 'enum' name '{' (enumMember ','?)* '}'                                          # Enum
    | 'const' name '=' scalar terminator                                              # Const
    | 'try' body=statement 'catch' '(' name ')' handler=statement                     # Try
    | 'throw' sequence                                                                # Throw
    | sequence                                                                        # ExpressionStatement
    ;

terminator : {takesSemicolon()}? ';' | {checkStatementEnd();};

branch : '(' sequence ')' statement terminator;

caseClause
@init { if (resolves()) resolver.enterClause($ctx); }
@after { if (resolves()) resolver.exitClause($ctx); }
    : 'case' expression ':' (statement terminator)*
    ;

defaultClause
@init { if (resolves()) resolver.enterClause($ctx); }
@after { if (resolves()) resolver.exitClause($ctx); }
    : 'default' ':' (statement terminator)*
    ;

declaration
@after { if (resolves()) resolver.exit($ctx); }
    : 'local' ({since3("'local function'");} 'function' name function | variable (',' variable)*)
    ;

variable
@after { if (resolves()) resolver.exit($ctx); }
    : name ('=' expression)?
    ;

enumMember : name ('=' scalar)?;

scalar
    : sign='-'? value=(INTEGER | FLOAT)
    | value=STRING
    | {since3("a boolean constant");} value=('true' | 'false')
    ;

// Functions, classes and tables

function : environment? parameters freeVariables? statement;

environment : {checkEnvironment();} '[' expression ']';

parameters
@after { if (resolves()) resolver.exit($ctx, getCurrentToken()); }
    : '(' (variable ({notAtClosingComma()}? ',' variable)* (',' varargs='...'?)? | varargs='...')? ')'
      {checkParameters($ctx);}
    ;

freeVariables : {checkFreeVariables();} ':' '(' (name ({notAtClosingComma()}? ',' name)* ','?)? ')';

classBody : ('extends' expression)? attributes? '{' (member ';'?)* '}';

member : attributes? isStatic='static'? slot;

attributes : '</' (slot ','?)* '/>';

slot
    : 'function' name function                                                        # MethodSlot
    | 'constructor' function                                                          # ConstructorSlot
    | name '=' expression                                                             # NamedSlot
    | '[' sequence ']' '=' expression                                                 # ComputedSlot
    | {checkQuotedKey();} STRING ':' expression                                       # QuotedSlot
    ;

// Expressions

sequence : expression (',' expression)*;

// An assignment after conditionals is the last one's second branch.
expression
    : binary ('?' expression ':' binary)* (op=('=' | '<-' | '+=' | '-=' | '*=' | '/=' | '%=') value=expression)?
    ;

// One flat list, since precedence differs between the dialects and a long chain must not become a deep tree.
binary
    : unary
        ( ( '||' | '&&' | '|' | '^' | '&' | '==' | '!=' | '<=>' | '<' | '<=' | '>' | '>=' | 'in' | 'instanceof'
          | '<<' | '>>' | '>>>' | '+' | '-' | '*' | '/' | '%'
          ) unary
        )*
    ;

unary
    : {!atSignedNumber()}? op=('-' | '!' | '~' | 'typeof' | 'clone' | 'resume' | 'delete' | '++' | '--') unary # Prefix
    | primary suffix* ({onSameLine()}? op=('++' | '--'))?                             # Postfix
    ;

suffix
    : '.' (name | 'parent' {checkParentIsRead();})                                    # Field
    | {checkIndexOnSameLine();} '[' expression ']'                                    # Index
    | arguments                                                                       # Call
    ;

arguments : '(' (expression (','? expression)*)? ')' ({atInitializer()}? initializer)?;

initializer : '{' (assignment ','?)* '}';

assignment : (name | '[' sequence ']') '=' expression;

primary
@after { if (resolves()) resolver.exit($ctx, getCurrentToken(), onSameLine()); }
    : {atDelegate()}? ('delegate' | IDENTIFIER) delegate=sequence ':' target=sequence # Delegate
    | name                                                                            # Identifier
    | '::' (name | 'parent' {checkParentIsRead();})                                   # Root
    // In 3.2 a sign belongs to the number after it, so -5 .tostring() is "-5".
    | sign=('-' | '~')? value=(INTEGER | FLOAT)                                       # Number
    | STRING                                                                          # String
    | word=('null' | 'true' | 'false' | 'this' | 'base' | '__LINE__' | '__FILE__' | 'parent' | 'vargc') # Keyword
    | 'vargv' '[' expression ']'                                                      # Vararg
    | '(' sequence ')'                                                                # Parenthesized
    | '[' (expression ','?)* ']'                                                      # Array
    | '{' (slot ','?)* '}'                                                            # Table
    | 'function' function                                                             # FunctionLiteral
    | '@' environment? parameters expression                                          # Lambda
    | 'class' classBody                                                               # ClassLiteral
    | 'rawcall' arguments                                                             # RawCall
    ;

name : IDENTIFIER | 'constructor';
