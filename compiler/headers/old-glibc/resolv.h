/* Before 2.34 these functions had two underscores before their names. */
#include_next <resolv.h>

#if __GLIBC_MINOR__ < 34 && !defined res_query
__BEGIN_DECLS
extern __typeof__(dn_comp) __dn_comp;
extern __typeof__(dn_expand) __dn_expand;
extern __typeof__(dn_skipname) __dn_skipname;
extern __typeof__(res_dnok) __res_dnok;
extern __typeof__(res_hnok) __res_hnok;
extern __typeof__(res_mailok) __res_mailok;
extern __typeof__(res_mkquery) __res_mkquery;
extern __typeof__(res_nmkquery) __res_nmkquery;
extern __typeof__(res_nquery) __res_nquery;
extern __typeof__(res_nquerydomain) __res_nquerydomain;
extern __typeof__(res_nsearch) __res_nsearch;
extern __typeof__(res_nsend) __res_nsend;
extern __typeof__(res_ownok) __res_ownok;
extern __typeof__(res_query) __res_query;
extern __typeof__(res_querydomain) __res_querydomain;
extern __typeof__(res_search) __res_search;
extern __typeof__(res_send) __res_send;
__END_DECLS
#define dn_comp __dn_comp
#define dn_expand __dn_expand
#define dn_skipname __dn_skipname
#define res_dnok __res_dnok
#define res_hnok __res_hnok
#define res_mailok __res_mailok
#define res_mkquery __res_mkquery
#define res_nmkquery __res_nmkquery
#define res_nquery __res_nquery
#define res_nquerydomain __res_nquerydomain
#define res_nsearch __res_nsearch
#define res_nsend __res_nsend
#define res_ownok __res_ownok
#define res_query __res_query
#define res_querydomain __res_querydomain
#define res_search __res_search
#define res_send __res_send
#endif
