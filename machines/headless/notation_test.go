package headless

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ready/ready/machines"
)

func keystrokes(k *Keys) (keys []machines.Key) {
	for _, s := range k.steps {
		for range s.times {
			keys = append(keys, s.key)
		}
	}
	return keys
}

func TestParseKeys(t *testing.T) {
	enter, down := machines.Key{Code: machines.KeyReturn}, machines.Key{Code: machines.KeyDown}
	for notation, want := range map[string][]machines.Key{
		"aπ":               {{Code: 'a'}, {Code: 'π'}},
		"\r\n\n\r{RETURN}": {enter, enter, enter, enter},
		"{down*3}":         {down, down, down},
		"{ctrl-C}\x03":     {{Code: 'c', Modifiers: machines.Ctrl}, {Code: 'c', Modifiers: machines.Ctrl}},
		"{shift-cbm-f1}":   {{Code: machines.KeyF1, Modifiers: machines.Shift | machines.Commodore}},
		"{shift-*}":        {{Code: '*', Modifiers: machines.Shift}},
		"{cbm--}":          {{Code: '-', Modifiers: machines.Commodore}},
		"{{}}{space}":      {{Code: '{'}, {Code: '}'}, {Code: ' '}},
	} {
		keys, err := ParseKeys(notation)
		require.NoError(t, err, notation)
		assert.Equal(t, want, keystrokes(keys), notation)
	}
}

func TestParseKeysNamesThePlaceAndTheCause(t *testing.T) {
	for notation, want := range map[string]string{
		"π{nope}":    `character 2: "{nope}": no key has this name`,
		"{up}{":      "character 5: a { has no }",
		"{ctrl-}":    "no key has this name",
		"{down*0}":   "a key repeats 1 to",
		"{wait}":     "a wait takes",
		"{wait -1}":  "a wait takes",
		"{wait NaN}": "a wait takes",
	} {
		_, err := ParseKeys(notation)
		assert.ErrorContains(t, err, want, notation)
	}
}

func TestTextKeysTypesOtherBracesAsTheyAre(t *testing.T) {
	assert.Equal(t, []machines.Key{{Code: '{'}, {Code: 'o'}, {Code: 'k'}, {Code: '}'}, {Code: machines.KeyUp}},
		keystrokes(TextKeys("{ok}{up}")))
}
