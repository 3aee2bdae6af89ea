#ifndef __GOB_STDNORETURN_H
#define __GOB_STDNORETURN_H

#ifndef __cplusplus
#define noreturn _Noreturn
#endif

#endif
