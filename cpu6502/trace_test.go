package cpu6502

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// trace is a recorded case; testdata/README.md describes the format.
type trace struct {
	Name           string
	Initial, Final traceState
	Cycles         []access
	IRQ, NMI, RDY  string
	Reset          bool
}

type traceState struct {
	Registers
	RAM [][2]int
}

type access struct {
	addr  Address
	value byte
	write bool
}

func (a *access) UnmarshalJSON(data []byte) error {
	var kind string
	err := json.Unmarshal(data, &[]any{&a.addr, &a.value, &kind})
	a.write = kind == "write"
	return err
}

func loadTraces(t *testing.T, name string, count int) []trace {
	t.Helper()
	file, err := os.Open("testdata/" + name)
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)
	var traces []trace
	for decoder := json.NewDecoder(text); decoder.More(); {
		var tr trace
		require.NoError(t, decoder.Decode(&tr))
		tr.Initial.P = pulledFlags(byte(tr.Initial.P))
		tr.Final.P = pulledFlags(byte(tr.Final.P))
		traces = append(traces, tr)
	}
	require.Len(t, traces, count)
	return traces
}

// rig is a processor on 64K of RAM. It logs the accesses to whatever pages are left out of its map.
type rig struct {
	*CPU
	ram     [1 << 16]byte
	pages   Map
	log     []access
	onAlarm func()
}

func newRig(model Model) *rig {
	r := &rig{}
	r.CPU = New(model, &r.pages, r)
	return r
}

func (r *rig) mapAll() *rig {
	r.pages.SetRead(0, r.ram[:])
	r.pages.SetWrite(0, r.ram[:])
	return r
}

func (r *rig) Read(addr Address) byte {
	r.log = append(r.log, access{addr, r.ram[addr], false})
	return r.ram[addr]
}

func (r *rig) Write(addr Address, value byte) {
	r.log = append(r.log, access{addr, value, true})
	r.ram[addr] = value
}

func (r *rig) Alarm() { r.onAlarm() }

// replay runs a case, and reports whether it ended in the recorded state at the recorded time.
func (r *rig) replay(t *testing.T, tr *trace) bool {
	t.Helper()
	r.Registers, r.Cycles, r.pins, r.interruptDue, r.log = tr.Initial.Registers, 0, idlePins(), false, nil
	for _, cell := range tr.Initial.RAM {
		r.ram[cell[0]] = byte(cell[1])
	}
	if tr.IRQ != "" {
		r.onAlarm = func() { r.setPins(tr) }
		r.SetAlarm(0)
	}
	if tr.Reset {
		r.Reset()
	}
	r.Run(Cycle(len(tr.Cycles)))

	got := traceState{Registers: r.Registers}
	for _, cell := range tr.Final.RAM {
		got.RAM = append(got.RAM, [2]int{cell[0], int(r.ram[cell[0]])})
	}
	return assert.Equal(t, tr.Final, got, tr.Name) && assert.EqualValues(t, len(tr.Cycles), r.Cycles, tr.Name) &&
		assert.False(t, r.interruptDue, tr.Name)
}

// setPins gives the pins their levels for this cycle, and sets the alarm for the next change.
func (r *rig) setPins(tr *trace) {
	now := r.Cycles
	r.SetIRQ(tr.IRQ[now] == '0', now)
	r.SetNMI(tr.NMI[now] == '0', now)
	if tr.RDY[now] == '0' {
		r.SetRDY(now, Never)
	} else {
		r.SetRDY(Never, Never)
	}
	for next := now + 1; int(next) < len(tr.Cycles); next++ {
		if tr.IRQ[next] != tr.IRQ[now] || tr.NMI[next] != tr.NMI[now] || tr.RDY[next] != tr.RDY[now] {
			r.SetAlarm(next)
			return
		}
	}
}

func TestTraces(t *testing.T) {
	opcodes := loadTraces(t, "opcodes.jsonl.gz", 14880)
	interrupts := loadTraces(t, "interrupts.jsonl.gz", 5296)
	for _, test := range []struct {
		name   string
		rig    *rig
		traces []trace
		logged bool
	}{
		{"opcodes on the bus", newRig(NMOS6502), opcodes, true},
		{"opcodes in the fast loop", newRig(NMOS6502).mapAll(), opcodes, false},
		{"interrupts on the bus", newRig(NMOS6502), interrupts, true},
		{"interrupts in the fast loop", newRig(NMOS6502).mapAll(), interrupts, false},
		{"interrupts with stalls skipped whole", newRig(MOS6510).mapAll(), interrupts, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			failures := 0
			for _, tr := range test.traces {
				if !test.rig.replay(t, &tr) || test.logged && !assert.Equal(t, tr.Cycles, test.rig.log, tr.Name) {
					failures++
				}
				require.Less(t, failures, 10)
			}
		})
	}
}
