#ifndef __GOB_STDALIGN_H
#define __GOB_STDALIGN_H

#if !defined __cplusplus && __STDC_VERSION__ <= 201710L
#define alignas _Alignas
#define alignof _Alignof
#define __alignas_is_defined 1
#define __alignof_is_defined 1
#endif

#endif
