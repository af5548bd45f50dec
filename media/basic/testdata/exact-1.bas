;ready listing 1 C64 BASIC
;ready address 1c01
;ready capitals shifted
65535 print"Hi
5
;ready tail 0000ea60
