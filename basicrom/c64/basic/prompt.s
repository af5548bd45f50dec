;;; Errors, the prompt and the way to the next statement, with the vectors that extensions hook.

.include "basic/basic.inc"

; Raises error X.
routine Error, $A437
        jmp (IERROR)
entry ReportErrorCode, $A43A
        jmp ReportError

routine Dispatch, $E386
        ldx #kNoError
        jmp (IERROR)
entry DefaultError, $E38B
        txa
        bpl error
        jmp Prompt
error:  jmp ReportErrorCode

routine ReportError
        txa
        asl
        tay
        ldx MessageAddresses-2,y
        stx INDEX
        lda MessageAddresses-1,y
        sta INDEX+1
; Reports the error whose message is at INDEX.
entry ReportErrorText
        jsr EndChannel
        jsr CRDO
        jsr PrintQuestion
        jsr PrintWord
entry FinishError
        jsr ResetStack
        point ErrorText
        jmp ReportWhere

routine Prompt, $A474
        jsr SayReady
        jmp MainLoop

routine SayReady
        point ReadyText
        jsr STROUT
        lda #$80                ; the KERNAL says what it is doing
        jmp SETMSG

routine MainLoop, $A480
        jmp (IMAIN)
entry DefaultMainLoop, $A483
        jsr ReadLine
        sty TXTPTR+1
        stx TXTPTR
entry TakeCommand, $A48A        ; wedges know a command by this call's return address
        jsr CHRGET
        tay
        beq MainLoop
        jmp TakeLine

routine TakeLine
        ldx #$FF
        stx CURLIN+1
        bcs RunCommand
        jmp EditLine
entry RunCommand
        jsr Tokenise
        jmp NextStatement

routine ProgramChanged
        jsr RewindAndClear
        jsr Relink
        jmp MainLoop

routine NextStatement, $A7E1
        jmp (IGONE)
entry DefaultStatement, $A7E4
        jsr CHRGET
entry StatementInHand, $A7E7
        jsr Execute
        jmp NEWSTT

routine CheckBreak
        jsr STOP
        jmp DoStop
