//go:build !amd64 && !arm64

package system

// No call has this architecture, so every one counts as hidden.
const ownAuditArch = 0

func ownPathCalls() map[uint32][]pathUse { return nil }
