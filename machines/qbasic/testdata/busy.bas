' Keeps every part of the runtime busy, for the tests of snapshots.
TYPE spot
  x AS INTEGER
  tag AS STRING * 3
END TYPE
DIM SHARED ticks, spots(3) AS spot, sprite%(200)
ON ERROR GOTO failed
ON TIMER(1) GOSUB tick: TIMER ON
ON KEY(1) GOSUB tick: KEY(1) ON
SCREEN 7: VIEW (8, 8)-(300, 150): WINDOW (0, 0)-(10, 10)
OPEN "NUMBERS" FOR OUTPUT AS 1: FOR i = 1 TO 40: WRITE #1, RND: NEXT: CLOSE
OPEN "NUMBERS" FOR INPUT AS 1
CIRCLE (1, 1), .4, 12: GET (.6, .6)-(1.4, 1.4), sprite%
INPUT "Name"; who$
FOR round = 1 TO 12
  INPUT #1, r: READ note$
  PLAY "MB L16" + note$: DRAW "TA20 R7": PALETTE 3, round
  DEF SEG = VARSEG(spots(0)): POKE VARPTR(spots(1)), round
  LOCATE 22, 1: PRINT USING "& #.## ## ## ###"; nested$(who$, 3); r; ticks; spots(1).x; ASC(INKEY$ + " ")
  PUT (1 + r * 7, 2 + RND * 7), sprite%: WAIT &H3DA, 8
  IF round = 6 THEN SLEEP 2
NEXT
END
DATA C, E, G
tick: ticks = ticks + 1: RETURN
failed: IF ERR = 4 THEN RESTORE: RESUME ELSE ON ERROR GOTO 0

FUNCTION nested$ (s$, depth)
  DIM kept$(1)
  kept$(1) = s$
  FOR i = 1 TO 2000: NEXT
  IF depth THEN nested$ = nested$(MID$(s$, 2), depth - 1) + LEFT$(kept$(1), 1)
END FUNCTION
