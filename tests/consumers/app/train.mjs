import { predict, train } from "perceptron-lab";
import { readTable } from "perceptron-lab/table";
import "perceptron-lab/element";

const model = await train(readTable("a,b,y\n3,3,1\n4,3,1\n1,1,-1"), { order: "restart" });
const { weights, bias, updates } = model;
console.log(JSON.stringify({ weights, bias, updates, predicted: await predict(model, [[5, 5]]) }));
