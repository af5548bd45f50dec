;;; PETSCII's control codes.

kStop           = $03
kLockCase       = $08
kUnlockCase     = $09
kReturn         = $0D
kTextMode       = $0E
kDown           = $11
kReverseOn      = $12
kHome           = $13
kDelete         = $14
kRight          = $1D
kRun            = $83
kShiftReturn    = $8D
kGraphicsMode   = $8E
kUp             = $91
kReverseOff     = $92
kClear          = $93
kInsert         = $94
kLeft           = $9D
kPiKey          = $DE           ; what the keyboard and the screen make of kPi
kPi             = $FF
