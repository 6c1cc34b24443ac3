import org.springframework.context.support.GenericXmlApplicationContext;

/** A Spring bean written in Squirrel. Spring finds the engine by the file's extension, so nothing here names it. */
public class SpringBean {
    public interface Shipping {
        long cost(String country, int kilograms);
    }

    public static void main(String[] arguments) {
        try (GenericXmlApplicationContext context = new GenericXmlApplicationContext()) {
            context.setClassLoader(SpringBean.class.getClassLoader());
            context.load("file:samples/spring-bean/beans.xml");
            context.refresh();

            Shipping shipping = context.getBean("shipping", Shipping.class);
            System.out.println("2 kg to Japan: " + shipping.cost("JP", 2));
            System.out.println("2 kg to New Zealand: " + shipping.cost("NZ", 2));
        }
    }
}
