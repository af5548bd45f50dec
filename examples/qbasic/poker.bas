' POKER: video poker in 256 colours, jacks or better
DECLARE SUB ReadGlyphs ()
DECLARE SUB DrawGlyph (glyph%, x%, y%, size%, colour%)
DECLARE SUB DrawCard (place%, faceUp%)
DECLARE SUB DrawTable (winner%)
DECLARE SUB Say (text$)
DECLARE SUB Deal ()
DECLARE SUB ChooseBet ()
DECLARE SUB ChooseHolds ()
DECLARE SUB PayOut ()
DECLARE FUNCTION NextKey$ ()
DECLARE FUNCTION HandRank% ()
DECLARE FUNCTION Prize% (rank%, coins%)

DEFINT A-Z
CONST FELT = 120, WHITE = 15, RED = 40, YELLOW = 14, GREY = 25, CARDTOP = 96

' A card is 0 to 51: card MOD 13 is two to ace, card \ 13 the suit.
DIM SHARED deck(51), hand(4), held(4), dealt
DIM SHARED title$(1 TO 9), pays(1 TO 9), dots(17, 7, 7)
DIM SHARED credits AS LONG, bet

FOR rank = 1 TO 9: READ title$(rank), pays(rank): NEXT
DATA Royal flush,250, Straight flush,50, Four of a kind,25, Full house,9, Flush,6
DATA Straight,4, Three of a kind,3, Two pairs,2, Jacks or better,1

Game:
SCREEN 13
ReadGlyphs
LINE (0, 90)-(319, 165), FELT, BF
FOR place = 0 TO 4: DrawCard place, 0: NEXT
credits = 100: bet = 5
DO
  ChooseBet
  RANDOMIZE TIMER
  credits = credits - bet: dealt = 0
  FOR card = 0 TO 51: deck(card) = card: NEXT
  ERASE held
  DrawTable 0
  Deal
  ChooseHolds
  Deal
  PayOut
LOOP WHILE credits > 0
Say "No credits left. Press a key."
k$ = NextKey$
SYSTEM

SUB ChooseBet
  IF bet > credits THEN bet = credits
  IF dealt = 0 THEN DrawTable 0
  Say "1-5 bet, Enter deals, Esc quits"
  DO
    k$ = NextKey$
    IF VAL(k$) >= 1 AND VAL(k$) <= 5 AND VAL(k$) <= credits THEN bet = VAL(k$): DrawTable 0
  LOOP UNTIL k$ = CHR$(13)
END SUB

SUB ChooseHolds
  Say "1-5 hold, Enter draws"
  DO
    COLOR YELLOW
    FOR place = 0 TO 4
      LOCATE 22, 3 + 8 * place
      IF held(place) THEN PRINT "HELD";  ELSE PRINT STR$(place + 1); "  ";
    NEXT
    k$ = NextKey$
    place = VAL(k$) - 1
    IF place >= 0 AND place <= 4 THEN held(place) = NOT held(place): SOUND 700 - 200 * held(place), .5
  LOOP UNTIL k$ = CHR$(13)
  LOCATE 22, 1: PRINT SPACE$(39);
END SUB

' Replaces the cards that are not held, each by a random one of those left in the deck.
SUB Deal
  FOR place = 0 TO 4
    IF NOT held(place) THEN DrawCard place, 0
  NEXT
  FOR place = 0 TO 4
    IF NOT held(place) THEN
      SWAP deck(dealt), deck(dealt + INT(RND * (52 - dealt)))
      hand(place) = deck(dealt): dealt = dealt + 1
      PLAY "MF T200 MS L16 N" + LTRIM$(STR$(36 + 2 * place))
      DrawCard place, -1
    END IF
  NEXT
END SUB

SUB DrawCard (place, faceUp)
  x = 6 + 64 * place: y = CARDTOP
  LINE (x + 1, y)-(x + 50, y + 63), WHITE, BF
  LINE (x, y + 1)-(x + 51, y + 62), WHITE, B
  IF NOT faceUp THEN
    FOR ring = 0 TO 7
      LINE (x + 3 + 3 * ring, y + 3 + 3 * ring)-(x + 48 - 3 * ring, y + 60 - 3 * ring), 32 + 72 * (ring AND 1), BF
    NEXT
    EXIT SUB
  END IF
  value = hand(place) MOD 13: suit = hand(place) \ 13
  IF suit < 2 THEN colour = RED ELSE colour = 0
  DrawGlyph value, x + 3, y + 4, 2, colour
  IF value = 8 THEN DrawGlyph 13, x + 17, y + 4, 2, colour
  DrawGlyph 14 + suit, x + 12, y + 26, 4, colour
END SUB

SUB DrawGlyph (glyph, x, y, size, colour)
  FOR row = 0 TO 7
    FOR column = 0 TO 7
      IF dots(glyph, row, column) THEN LINE (x + column * size, y + row * size)-STEP(size - 1, size - 1), colour, BF
    NEXT
  NEXT
END SUB

SUB DrawTable (winner)
  FOR rank = 1 TO 9
    LOCATE rank + 1, 2
    IF rank = winner THEN COLOR 10 ELSE COLOR WHITE
    PRINT USING "\             \"; title$(rank);
    FOR coins = 1 TO 5
      IF coins <> bet THEN COLOR GREY ELSE IF rank = winner THEN COLOR 10 ELSE COLOR YELLOW
      IF coins < 4 THEN PRINT USING "####"; Prize(rank, coins);  ELSE PRINT USING "#####"; Prize(rank, coins);
    NEXT
  NEXT
  COLOR WHITE: LOCATE 23, 2
  PRINT USING "Credits #####   Bet #   Won ####"; credits; bet; Prize(winner, bet);
END SUB

' The hand's line of the pay table, or 0.
FUNCTION HandRank
  DIM count(12)
  flush = -1: low = 12: high = 0
  FOR place = 0 TO 4
    value = hand(place) MOD 13
    matches = matches + count(value)    ' pairs of cards of one value
    IF count(value) THEN paired = value
    count(value) = count(value) + 1
    IF hand(place) \ 13 <> hand(0) \ 13 THEN flush = 0
    IF value < low THEN low = value
    IF value > high THEN high = value
  NEXT
  aceLow = count(12) AND count(0) AND count(1) AND count(2) AND count(3)
  straight = matches = 0 AND (high - low = 4 OR aceLow = 1)
  SELECT CASE -1
    CASE straight AND flush AND low = 8: HandRank = 1
    CASE straight AND flush: HandRank = 2
    CASE matches = 6: HandRank = 3
    CASE matches = 4: HandRank = 4
    CASE flush: HandRank = 5
    CASE straight: HandRank = 6
    CASE matches = 3: HandRank = 7
    CASE matches = 2: HandRank = 8
    CASE matches = 1 AND paired >= 9: HandRank = 9
  END SELECT
END FUNCTION

FUNCTION NextKey$
  k$ = INPUT$(1)
  IF k$ = CHR$(27) THEN SCREEN 0: WIDTH 80: PRINT "You leave with"; credits; "credits.": SYSTEM
  NextKey$ = k$
END FUNCTION

SUB PayOut
  rank = HandRank
  credits = credits + Prize(rank, bet)
  DrawTable rank
  IF rank = 0 THEN PLAY "MB T200 MN L8 O1 E C"
  IF rank > 0 THEN PLAY "MB T200 MN L16 O3 C E G > C"
  IF rank > 0 AND rank < 6 THEN PLAY "E G L4 > C"
END SUB

FUNCTION Prize (rank, coins)
  IF rank > 0 THEN Prize = pays(rank) * coins
  IF rank = 1 AND coins = 5 THEN Prize = 4000
END FUNCTION

' Copies the ranks and suits from the PC's font, printed in a colour that is black.
SUB ReadGlyphs
  COLOR 255: PRINT "234567891JQKA0"; CHR$(3); CHR$(4); CHR$(5); CHR$(6)
  FOR glyph = 0 TO 17
    FOR row = 0 TO 7
      FOR column = 0 TO 7
        dots(glyph, row, column) = POINT(8 * glyph + column, row)
      NEXT
    NEXT
  NEXT
  CLS
END SUB

SUB Say (text$)
  COLOR 11: LOCATE 25, 2
  PRINT text$; SPACE$(38 - LEN(text$));
END SUB
