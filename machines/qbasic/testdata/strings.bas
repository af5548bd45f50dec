CLS
DEFINT A-Z
FOR pass = 1 TO 600
  s$ = ""
  FOR i = 1 TO 200: s$ = s$ + CHR$(97 + (i * 7 + pass) MOD 26): NEXT
  r$ = ""
  FOR i = 1 TO LEN(s$): r$ = UCASE$(MID$(s$, i, 1)) + r$: NEXT
  r$ = r$ + LTRIM$(STR$(pass))
  sum& = (sum& * 31 + INSTR(r$, "HA") + ASC(r$) + VAL(MID$(r$, 201))) MOD 1000003
NEXT
PRINT "checksum"; sum&
