package model

// These hold what only the analyser needs.
type (
	Scope          struct{}
	OverloadSet    struct{}
	NamespaceState struct{}
	VariableState  struct{}
	FunctionState  struct{}
	ClassState     struct{}
	ClosureState   struct{}
	FieldState     struct{}
	TemplateState  struct{}
	LabelState     struct{}
)
