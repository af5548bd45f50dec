;;; The tokens that the interpreter looks for, and the error codes.

.ifdef C64
kTokenFor       = $81
kTokenData      = $83
kTokenGoto      = $89
kTokenGosub     = $8D
kTokenRem       = $8F
kTokenPrint     = $99
kTokenTab       = $A3           ; the first that starts no statement
kTokenTo        = $A4
kTokenFn        = $A5
kTokenSpc       = $A6
kTokenThen      = $A7
kTokenNot       = $A8
kTokenStep      = $A9
kTokenPlus      = $AA
kTokenLen       = $C3
kTokenGo        = $CB
kTokenPi        = $FF

kErrorNextWithoutFor     = 10
kErrorSyntax             = 11
kErrorReturnWithoutGosub = 12
kErrorOutOfData          = 13
kErrorIllegalQuantity    = 14
kErrorOverflow           = 15
kErrorOutOfMemory        = 16
kErrorUndefinedStatement = 17
kErrorBadSubscript       = 18
kErrorRedimensioned      = 19
kErrorDivisionByZero     = 20
kErrorIllegalDirect      = 21
kErrorTypeMismatch       = 22
kErrorStringTooLong      = 23
kErrorFileData           = 24
kErrorFormulaTooComplex  = 25
kErrorCannotContinue     = 26
kErrorUndefinedFunction  = 27
kErrorVerify             = 28
kErrorLoad               = 29
kErrorBreak              = 30
kNoError                 = $80

kTrue = $FF
.else
kTokenFor       = $81
kTokenData      = $83
kTokenGoto      = $AB
kTokenGosub     = $B0
kTokenRem       = $B2
kTokenPrint     = $BA
kTokenTab       = $C0
kTokenTo        = $C1
kTokenFn        = $C2
kTokenSpc       = $C3
kTokenThen      = $C4
kTokenAt        = $C5
kTokenNot       = $C6
kTokenStep      = $C7
kTokenPlus      = $C8
kTokenScrn      = $D7
kTokenLen       = $E3

kErrorNextWithoutFor     = 0
kErrorSyntax             = 16
kErrorReturnWithoutGosub = 22
kErrorOutOfData          = 42
kErrorIllegalQuantity    = 53
kErrorOverflow           = 69
kErrorOutOfMemory        = 77
kErrorUndefinedStatement = 90
kErrorBadSubscript       = 107
kErrorRedimensioned      = 120
kErrorDivisionByZero     = 133
kErrorIllegalDirect      = 149
kErrorTypeMismatch       = 163
kErrorStringTooLong      = 176
kErrorFormulaTooComplex  = 191
kErrorCannotContinue     = 210
kErrorUndefinedFunction  = 224
kErrorBadReply           = 254
kErrorBreak              = 255

kTrue = 1
.endif

kTokenMinus     = kTokenPlus + 1        ; then * / ^ AND OR
kTokenGreater   = kTokenPlus + 7
kTokenEquals    = kTokenPlus + 8
kTokenLess      = kTokenPlus + 9
kTokenSgn       = kTokenPlus + 10       ; the first function
kTokenLeft      = kTokenLen + 5
kTokenMid       = kTokenLen + 7
