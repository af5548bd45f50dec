CLS
DIM SHARED moves&
hanoi 17, 1, 3, 2
PRINT "checksum"; fib&(26); moves&
FUNCTION fib& (n%)
  IF n% < 2 THEN fib& = n% ELSE fib& = fib&(n% - 1) + fib&(n% - 2)
END FUNCTION
SUB hanoi (n%, a%, b%, c%)
  IF n% = 0 THEN EXIT SUB
  hanoi n% - 1, a%, c%, b%
  moves& = moves& + a%
  hanoi n% - 1, c%, b%, a%
END SUB
