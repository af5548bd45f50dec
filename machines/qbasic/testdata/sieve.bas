CLS
DEFINT A-Z
DIM f(8190)
FOR pass = 1 TO 100
  count = 0
  FOR i = 0 TO 8190: f(i) = 1: NEXT
  FOR i = 0 TO 8190
    IF f(i) THEN
      p = i + i + 3
      FOR k = i + p TO 8190 STEP p: f(k) = 0: NEXT
      count = count + 1
    END IF
  NEXT
  sum& = sum& + count
NEXT
PRINT "checksum"; sum&
