;;; The sections of the table in actions.s.

kStickyEscapes = 4              ; I, J, K and M
kEscapeKeys    = 11             ; the commands follow
kActions       = 30
