SCREEN 13: INPUT n: RANDOMIZE n
FOR i = 1 TO 100: Work i, a$: s = s + i * n: NEXT
PRINT "RESULT"; -s; a$

SUB Work (i, a$)
  CIRCLE (RND * 320, 60 + RND * 100), 9, i: SOUND 200 + i, .5
  a$ = RIGHT$(a$ + LTRIM$(STR$(i)), 6)
END SUB
