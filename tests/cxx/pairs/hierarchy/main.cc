#include "shared.h"

int probe(Root *r) { return r->depth(); }
Sibling::Sibling() { note("Sibling", probe(this)); }
int Sibling::unused() { return 0; }

struct Leaf : Sibling, Middle {
	int leaf = 4;
	~Leaf() { note("~Leaf", probe(this)); }
	int depth() override { return leaf; }
};

int main() {
	Leaf *leaf = new Leaf;
	TRACED("Root1 Sibling1 Middle3");
	Root *root = opaque(leaf);
	CHECK(root->depth() == 4 && root->clone() == root && as_middle(root) == leaf && dynamic_cast<Side *>(root)->side == 2);
	CHECK(opaque<Side *>(leaf)->total(2, 10, 20) == 33);
	destroy(leaf);
	TRACED("~Leaf4 ~Middle3 ~Root1");
}
