// One hierarchy, whose tables, constructors and thunks come from two compilers.
#include "check.h"

struct Root {
	int root = 1;
	Root();
	virtual ~Root();
	virtual int depth();
	virtual Root *clone();
};

struct Side {
	long side = 2;
	virtual ~Side();
	virtual int total(int count, ...);
};

struct Middle : virtual Root, Side {
	int middle = 3;
	Middle();
	~Middle();
	int depth() override;
	Middle *clone() override;
	int total(int count, ...) override;
};

struct Sibling : virtual Root {
	Sibling();
	virtual int unused();
};

int probe(Root *);
Middle *as_middle(Root *);
void destroy(Side *);
