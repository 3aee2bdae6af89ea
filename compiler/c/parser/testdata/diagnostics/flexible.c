struct flexible { int n; char text[]; };
struct flexible in_array[] = {{1, "ab"}, {2, {}}}; // 35 error: a flexible array member cannot be initialized inside an array or another structure
struct { int k; struct flexible f; } in_struct = {1, {1, {1, 2}}}, designated = {.f.text[3] = 1}; // 59 error: a flexible array member cannot be initialized inside an array or another structure // 95 error: a flexible array member cannot be initialized inside an array or another structure
struct { struct flexible f; int k; } not_last = {{1, "ab"}, 2}; // 54 error: a flexible array member cannot be initialized inside an array or another structure
struct flexible *in_literal = &(struct flexible){1, "ab"}; // 32 error: a compound literal's flexible array member cannot be initialized
