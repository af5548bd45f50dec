package basic

import "strings"

// Dialect is one of the BASICs whose programs are stored as tokens.
type Dialect uint8

// The dialects.
const (
	C64 Dialect = iota
	Applesoft
)

const (
	firstToken = 0x80
	tokenPi    = 0xFF
)

var keywords = [...][]string{
	C64: strings.Fields(`
		END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
		STOP ON WAIT LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN
		CLOSE GET NEW TAB( TO FN SPC( THEN NOT STEP + - * / ^ AND
		OR > = < SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN
		TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO`),
	Applesoft: strings.Fields(`
		END FOR NEXT DATA INPUT DEL DIM READ GR TEXT PR# IN# CALL PLOT HLIN VLIN
		HGR2 HGR HCOLOR= HPLOT DRAW XDRAW HTAB HOME ROT= SCALE= SHLOAD TRACE NOTRACE NORMAL INVERSE FLASH
		COLOR= POP VTAB HIMEM: LOMEM: ONERR RESUME RECALL STORE SPEED= LET GOTO RUN IF RESTORE &
		GOSUB RETURN REM STOP ON WAIT LOAD SAVE DEF POKE PRINT CONT LIST CLEAR GET NEW
		TAB( TO FN SPC( THEN AT NOT STEP + - * / ^ AND OR >
		= < SGN INT ABS USR FRE SCRN( PDL POS SQR RND LOG EXP COS SIN
		TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$`),
}

func (d Dialect) String() string {
	if d == Applesoft {
		return "Applesoft"
	}
	return "C64 BASIC"
}

// Keyword returns the keyword or operator that a token stands for, or "" if the byte is no token.
func (d Dialect) Keyword(token byte) string {
	if d == C64 && token == tokenPi {
		return "π"
	}
	if i := int(token) - firstToken; i >= 0 && i < len(keywords[d]) {
		return keywords[d][i]
	}
	return ""
}

// beginsStatement reports whether a token is a statement's keyword.
func (d Dialect) beginsStatement(token byte) bool {
	lastStatement := [...]byte{C64: 0xA2, Applesoft: 0xBF}
	return token >= firstToken && token <= lastStatement[d] || d.Keyword(token) == "GO"
}

// zone is the part of a line that a byte lies in. Keywords are tokens in code only.
type zone uint8

const (
	inCode zone = iota
	inString
	inRemark
	inData
	inDataString
)

func (z zone) quoted() bool { return z == inString || z == inDataString }

// after returns the zone that follows a stored byte.
func (z zone) after(d Dialect, b byte) zone {
	switch {
	case b == '"':
		return [...]zone{inString, inCode, inRemark, inDataString, inData}[z]
	case z == inData && b == ':':
		return inCode
	case z == inCode && d.Keyword(b) == "REM":
		return inRemark
	case z == inCode && d.Keyword(b) == "DATA":
		return inData
	}
	return z
}
