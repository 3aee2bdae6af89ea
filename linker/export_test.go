package linker

// LinkNowhere links without keeping the output, unless that would be huge, in
// which case it stops before writing.
func LinkNowhere(options *Options, host Host) error {
	l := newLink(options, host)
	if l.prepare() && l.layout.fileSize < 16<<20 {
		_ = l.write(make(memory, l.layout.fileSize)) // the journal has any failure
	}
	_, err := l.log.finish()
	return err
}
