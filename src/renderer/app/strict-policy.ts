import { z } from 'zod';

// Before any schema is made: zod would probe `new Function`, which the content security policy forbids.
z.config({ jitless: true });
