CLS
FOR py% = 0 TO 95: FOR px% = 0 TO 127
  cr = px% / 43 - 2.1: ci = py% / 41 - 1.2: x = 0: y = 0
  FOR n% = 1 TO 32
    t = x * x - y * y + cr: y = 2 * x * y + ci: x = t
    IF x * x + y * y > 4 THEN EXIT FOR
  NEXT
  s& = s& + n%
  cr# = px% / 43# - 2.1#: ci# = py% / 41# - 1.2#: x# = 0: y# = 0
  FOR n% = 1 TO 32
    t# = x# * x# - y# * y# + cr#: y# = 2 * x# * y# + ci#: x# = t#
    IF x# * x# + y# * y# > 4 THEN EXIT FOR
  NEXT
  d& = d& + n%
NEXT px%, py%
PRINT "checksum"; s&; d&
