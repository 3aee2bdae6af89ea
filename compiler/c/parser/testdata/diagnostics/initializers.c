int n, function(void);
_Thread_local int per_thread;
struct pair { int first, second; };
struct tail { int n; int rest[]; };
int a = n, b = function(), *c = &per_thread; // 9 error: the initializer of a static object must be constant // 16 error: the initializer of a static object must be constant // 33 error: the initializer of a static object must be constant
short d = (long)&n; // 17 error: the initializer of a static object must be constant
int e[2] = {1, 2, 3, 4}, f = {1, 2}; // 19 warning: too many initializers for 'int[2]' // 34 warning: too many initializers for 'int'
int g[2] = 1; // 12 error: an array must be initialized with braces or a suitable string literal
char h[2] = "abc", fits[3] = "abc"; // 13 warning: this string is too long for the array of 2
int i[] = "abc"; // 11 error: an array must be initialized with braces or a suitable string literal
struct pair j = {.frist = 1, [0] = 2, .second.x = 3}; // 19 error: 'struct pair' has no member named 'frist'; did you mean 'first'? // 30 error: 'struct pair' has no elements to designate // 47 error: 'int' has no members to designate
int k[3] = {[3] = 1, [-1] = 1, [2 ... 1] = 1, [n] = 1, .x = 1}; // 13 error: this index is outside 'int[3]' // 22 error: this index is outside 'int[3]' // 32 error: this range of indexes is empty // 48 error: an index in a designator must be an integer constant // 57 error: 'int[3]' has no members to designate
char l[1L << 40] = {[1L << 39] = 1}; // 21 error: an initializer can reach at most 1 GiB into its object
struct pair m = 1; // 17 error: initializing 'struct pair' with 'int' is not possible: the types are incompatible
struct unknown o = {1}; // 16 error: an object of the incomplete type 'struct unknown' cannot be initialized
typedef int p = 1; // 15 error: 'p' cannot have an initializer: it is not a variable
void block(int size) {
	int variable[size] = {1}; // 6 error: a variable-length array can be initialized only with {}
	struct tail automatic = {1, {2}}; // 14 error: only a static object's flexible array member can be initialized
	static int *address = &size; // 24 error: the initializer of a static object must be constant
	int repeated[100000000] = {[0 ... 99999999] = 1}; // 48 error: the initializers of one source can repeat at most 2097152 addresses or elements of automatic objects
}
