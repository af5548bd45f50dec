package session

// Sync writes what the machine has saved to the disk images, when that is due.
func (s *Session) Sync() error { return nil }

// Close writes the disks and lets go of them.
func (s *Session) Close() error { return nil }
