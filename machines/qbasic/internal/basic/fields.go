package basic

import "bytes"

// Field is an item of a DATA statement or of an answer to INPUT.
type Field struct {
	Text   []byte
	Quoted bool
}

// SplitFields cuts text at the commas outside quotes. It reports false if text follows a closing quote.
func SplitFields(text []byte) (fields []Field, ok bool) {
	ok = true
	for more := true; more; {
		var field Field
		if text, field.Quoted = bytes.CutPrefix(bytes.TrimLeft(text, " \t"), []byte{'"'}); field.Quoted {
			var stray []byte
			field.Text, text, _ = bytes.Cut(text, []byte{'"'})
			stray, text, more = bytes.Cut(text, []byte{','})
			ok = ok && len(bytes.Trim(stray, " \t")) == 0
		} else {
			field.Text, text, more = bytes.Cut(text, []byte{','})
			field.Text = bytes.TrimRight(field.Text, " \t")
		}
		fields = append(fields, field)
	}
	return fields, ok
}
