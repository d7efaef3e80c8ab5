// The worker that runs no solution: it plays boards and judges pasted output.
import { serve } from "./serve";

serve();
