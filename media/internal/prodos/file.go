package prodos

import (
	"errors"
	"fmt"
	"path"
	"slices"
)

const (
	indexSize = blockSize / 2 // an index block has the low bytes of its pointers, and then the high ones
	maxLength = 1<<24 - 1
)

func pointer(index []byte, i int) int { return int(index[i]) | int(index[indexSize+i])<<8 }

// forks returns the data fork and the resource fork of a GS/OS file.
func (v Volume) forks(key int) ([2]Entry, error) {
	var forks [2]Entry
	block, err := v.read(key)
	for i := range forks {
		b := block[i*blockSize/2:]
		if forks[i] = (Entry{storage: storage(b[0]), key: word(b[1:]), Length: length(b[5:])}); forks[i].storage > tree {
			err = errors.New("its forks are damaged")
		}
	}
	return forks, err
}

// markFile adds the blocks under a key block to used. It goes through no block twice.
func (v Volume) markFile(s storage, key int, used map[int]bool) error {
	if key == 0 || used[key] || s == subdirectory {
		return nil
	}
	used[key] = true
	if s == seedling && key < v.Disk.Blocks() {
		return nil
	}
	index, err := v.read(key)
	switch {
	case err == nil && s == forked:
		var forks [2]Entry
		if forks, err = v.forks(key); err == nil {
			err = errors.Join(v.markFile(forks[0].storage, forks[0].key, used), v.markFile(forks[1].storage, forks[1].key, used))
		}
	case s == sapling || s == tree:
		for i := 0; i < indexSize && err == nil; i++ {
			err = v.markFile(s-1, pointer(index, i), used)
		}
	}
	return err
}

// Read returns a file's content, or the data fork of one that has two.
func (v Volume) Read(e Entry) ([]byte, error) {
	if e.storage == forked {
		forks, err := v.forks(e.key)
		if err != nil {
			return nil, err
		}
		e = forks[0]
	}
	if e.storage < seedling || e.storage > tree {
		return nil, fmt.Errorf("it is no plain file, but of storage type %d", e.storage)
	}
	content := make([]byte, e.Length)
	if err := v.fill(content, e.storage, e.key); err != nil {
		return nil, err
	}
	return content, nil
}

// span is how much content lies under one key block.
func (s storage) span() int { return blockSize << (8 * (s - seedling)) }

// fill reads what lies under a key block. Block 0 stands for a hole in a sparse file.
func (v Volume) fill(content []byte, s storage, key int) error {
	if key == 0 {
		return nil
	}
	block, err := v.read(key)
	if s == seedling {
		copy(content, block)
		return err
	}
	for i := 0; i < indexSize && len(content) > 0 && err == nil; i++ {
		part := content[:min(len(content), (s-1).span())]
		content, err = content[len(part):], v.fill(part, s-1, pointer(block, i))
	}
	return err
}

// Create adds a file to a directory that exists.
func (v Volume) Create(e Entry, content []byte) error {
	if len(content) > maxLength {
		return fmt.Errorf("a ProDOS file holds at most %d bytes", maxLength)
	}
	free, err := v.readBitmap()
	if err != nil {
		return err
	}
	_ = v.survey(free) // what can be followed is protected
	slot, err := v.freeSlot(e.Path, free)
	if err != nil {
		return err
	}
	s := seedling
	for s < tree && len(content) > s.span() {
		s++
	}
	key, blocks, err := v.store(content, s, free)
	if err != nil {
		return err
	}
	return errors.Join(v.writeBitmap(free), v.count(slot, 1), v.edit(slot.block, func(block []byte) {
		b := block[slot.offset:][:entrySize]
		clear(b)
		b[0] = byte(s)<<4 | byte(copy(b[1:], path.Base(e.Path)))
		if b[typeAt], b[accessAt] = e.Type, fullAccess; e.Locked {
			b[accessAt] = readAccess
		}
		putWord(b[keyAt:], key)
		putWord(b[blocksAt:], blocks)
		putLength(b[lengthAt:], len(content))
		putWord(b[auxAt:], int(e.Aux))
		putWord(b[parentAt:], slot.directory)
	}))
}

// store writes content under a new key block, and returns that and the number of blocks that it took.
func (v Volume) store(content []byte, s storage, free *bitmap) (key, blocks int, err error) {
	if key, err = free.take(); err != nil {
		return 0, 0, err
	}
	block := make([]byte, blockSize)
	if s == seedling {
		copy(block, content)
		return key, 1, v.Disk.WriteBlock(key, block)
	}
	for i, part := range slices.Collect(slices.Chunk(content, (s - 1).span())) {
		n, count, err := v.store(part, s-1, free)
		if err != nil {
			return 0, 0, err
		}
		block[i], block[indexSize+i], blocks = byte(n), byte(n>>8), blocks+count
	}
	return key, blocks + 1, v.Disk.WriteBlock(key, block)
}

// Remove deletes a file or an empty directory, and frees the blocks that nothing else uses.
func (v Volume) Remove(e Entry) error {
	free, err := v.readBitmap()
	if err != nil {
		return err
	}
	own := map[int]bool{}
	if e.IsDirectory() {
		if slots, _ := v.slots(e, own); slices.ContainsFunc(slots, func(e Entry) bool { return e.storage != unused }) {
			return errors.New("the directory is not empty")
		}
	}
	_ = v.markFile(e.storage, e.key, own) // a broken file can be deleted too
	if err := errors.Join(v.edit(e.block, func(b []byte) { b[e.offset] = 0 }), v.count(e, -1)); err != nil {
		return err
	}
	_ = v.survey(free) // likewise
	for n := range own {
		if !free.used[n] {
			free.mark(n, true)
		}
	}
	return v.writeBitmap(free)
}
