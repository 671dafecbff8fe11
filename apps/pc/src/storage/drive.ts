import { Disk } from 'pc2005/machine';

export async function openDrive(): Promise<{ disk: Disk }> {
  const { shippedFiles } = await import('pc2005/coursework');
  return { disk: new Disk(shippedFiles()) };
}
